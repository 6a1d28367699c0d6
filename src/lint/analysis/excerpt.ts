import { dirname, sep } from 'node:path';
import { isObject, type Json, stringAt } from '../core/json.ts';
import { fileOf } from '../core/origin.ts';
import type { Resource } from '../core/resource.ts';
import type { Target } from '../core/target.ts';
import type { Unit } from '../layout/roots.ts';
import { type Group, resourcesOf, tracesOf } from '../layout/targets/group.ts';
import { holderKey } from '../render/flux/variables.ts';
import { pathsIn, type Trace } from '../render/trace.ts';
import type { SourceFile } from '../source/file.ts';
import { manifestsIn } from '../source/manifests.ts';
import { foldersAbove } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import { groupBy, memoize, remember, unique } from '../util/collections.ts';
import type { Analysis } from './analyse.ts';

/** The few files that must be composed to see what an edit does. */
export interface Excerpt {
  /** Equal for excerpts of the same files. */
  readonly key: string;
  /** Each with only the units that read one of the files. */
  readonly groups: ReadonlyMap<Target, Group>;
  readonly files: readonly SourceFile[];
  /** The files and folders that those units read besides. */
  skips(path: string): boolean;
}

/** A file, the folder of a chart, or the unit above them. */
type Node = string | Unit;

// What many read, or what reads many, is tried on a sample.
const MOST_READERS = 3;
const MOST_SIBLINGS = 16;
const ENOUGH_MANIFESTS = 6;

/** Which file read which, when the whole repository was composed. */
export class Reads {
  readonly #reads = new Map<Node, Set<string>>();
  readonly #readers = new Map<string, Set<Node>>();
  readonly #targets = new Map<Unit, Target>();
  /** The files that objects come from. */
  readonly #manifests = new Set<string>();
  readonly #groups = new Map<Target, Group>();
  readonly #workspace: Workspace;

  constructor({ workspace, targets, groups }: Analysis) {
    this.#workspace = workspace;
    const seen = new Set<Trace>();
    const visit = (trace: Trace, includer: Node): void => {
      if (trace.owner) this.#link(includer, trace.owner);
      if (trace.owner && seen.has(trace)) return;
      seen.add(trace);
      for (const path of trace.paths) this.#link(trace.owner ?? includer, path);
      for (const included of trace.included) visit(included, trace.owner ?? includer);
    };
    for (const [index, group] of groups.entries()) {
      const target = targets[index] as Target;
      this.#groups.set(target, group);
      for (const unit of group.units) {
        this.#targets.set(unit, target);
        for (const { trace } of unit.renderings) visit(trace, unit);
      }
      for (const resource of resourcesOf(group)) this.#manifests.add(fileOf(resource));
      for (const { at, directory, files } of target.releases)
        for (const path of [directory ?? [], files].flat()) this.#link(fileOf(at.resource), path);
      // Now, so that no keystroke waits for them.
      this.#readBy(group);
      objectsOf(group);
    }
  }

  /**
   * The edited files, what leads to them, a little of what they and their readers lead to, and the objects that all of
   * these refer to. Readers in the `preferred` targets come first. Undefined for a new manifest.
   */
  excerptAround(edited: readonly SourceFile[], preferred: readonly Target[]): Excerpt | undefined {
    const kept = new Set<Node>();
    for (const file of edited) {
      const { path } = file;
      const start = [path, ...foldersAbove(path, this.#workspace.root)].filter((each) => this.#readers.has(each));
      if (start.length === 0 && !this.#isNoManifest(file)) return undefined;
      const way = this.#above(start, preferred);
      for (const node of [...way, ...this.#below(way)]) kept.add(node);
    }
    const groups = [...this.#groups].filter(([, { units }]) => units.some((unit) => kept.has(unit)));
    const targets = groups.map(([target]) => target);
    const objects = groups.map(([, group]) => objectsOf(group));
    const keepReferred = (values: readonly (Json | undefined)[]) => {
      const keys = unique(values.flatMap(referencesIn)).slice(0, MOST_SIBLINGS);
      const referred = objects.flatMap(({ byName }) =>
        keys.flatMap((key) => byName.get(key)?.slice(0, MOST_READERS) ?? []),
      );
      const files = referred.map(fileOf).filter((path) => !kept.has(path));
      for (const node of this.#above(files, targets)) kept.add(node);
    };
    const versions = edited.flatMap((file) => [file, this.#workspace.file(file.path)]);
    keepReferred(versions.flatMap(({ documents }) => documents.map(({ value }) => value)));
    for (const node of kept)
      keepReferred(objects.flatMap(({ byFile }) => byFile.get(node) ?? []).map(({ value }) => value.spec));

    const paths = [...kept].filter((node) => typeof node === 'string');
    const needed = this.#withFolders(paths);
    const charts = paths.filter((path) => this.#workspace.fs.stat(path)?.kind === 'directory');
    const read = groups.map(([, group]) => this.#readBy(group));
    return {
      key: paths.join('\n'),
      groups: new Map(
        groups.map(([target, group]) => [target, { ...group, units: group.units.filter((unit) => kept.has(unit)) }]),
      ),
      files: this.#workspace.files.filter(
        ({ path }) => kept.has(path) || charts.some((chart) => path.startsWith(chart + sep)),
      ),
      skips: (path) => !needed.has(path) && read.some((own) => own.has(path)),
    };
  }

  /** Such as a workflow. A config file is not among the files. */
  #isNoManifest(file: SourceFile): boolean {
    const { resources, problems } = manifestsIn(file);
    return resources.length + problems.length === 0 && this.#workspace.files.some(({ path }) => path === file.path);
  }

  #link(reader: Node, path: string): void {
    if (reader === path) return;
    remember(this.#reads, reader, () => new Set()).add(path);
    remember(this.#readers, path, () => new Set()).add(reader);
  }

  /** The paths and their readers, nearest first. */
  #above(paths: readonly string[], preferred: readonly Target[]): Set<Node> {
    const read = preferred.flatMap((target) => this.#groups.get(target) ?? []).map(this.#readBy);
    const isPreferred = (node: Node) =>
      typeof node === 'string'
        ? read.some((own) => own.has(node))
        : preferred.some((each) => each === this.#targets.get(node));
    const way = new Set<Node>(paths);
    for (const node of way) {
      const readers = typeof node === 'string' ? [...(this.#readers.get(node) ?? [])] : [];
      for (const reader of unique([...readers.filter(isPreferred), ...readers]).slice(0, MOST_READERS)) way.add(reader);
    }
    return way;
  }

  /** What the nodes read, in their order and depth first, until that is enough. */
  #below(nodes: Iterable<Node>): Set<string> {
    const found = new Set<string>();
    let manifests = 0;
    const descend = (node: Node): void => {
      const paths = [...(this.#reads.get(node) ?? [])].filter((path) => !found.has(path));
      for (const path of paths) {
        if (manifests >= ENOUGH_MANIFESTS && (paths.length > MOST_SIBLINGS || this.#reads.has(path))) continue;
        if (found.has(path)) continue;
        found.add(path);
        if (this.#manifests.has(path)) manifests++;
        descend(path);
      }
    };
    for (const node of nodes) if (manifests < ENOUGH_MANIFESTS) descend(node);
    return found;
  }

  #withFolders(paths: Iterable<string>): Set<string> {
    const all = new Set(paths);
    for (const path of all) if (path.length > this.#workspace.root.length) all.add(dirname(path));
    return all;
  }

  readonly #readBy = memoize((group: Group) => this.#withFolders(pathsIn(tracesOf(group))));
}

const objectsOf = memoize((group: Group) => ({
  byFile: groupBy<Node, Resource>(resourcesOf(group), fileOf),
  byName: groupBy(resourcesOf(group), (each: Resource) => holderKey(each) ?? `${each.kind}/${each.name}`),
}));

/** Sources, values, variables and the targets of patches are all named by a kind and a name. */
function referencesIn(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(referencesIn);
  if (!isObject(value)) return [];
  const [kind, name] = [stringAt(value, 'kind'), stringAt(value, 'name') ?? stringAt(value, 'metadata', 'name')];
  return [...(kind && name ? [`${kind}/${name}`] : []), ...Object.values(value).flatMap(referencesIn)];
}
