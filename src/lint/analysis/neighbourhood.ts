import { isDeepStrictEqual } from 'node:util';
import type { Diagnostic } from '../core/diagnostic.ts';
import { fileOf } from '../core/origin.ts';
import type { InputProblem } from '../core/problem.ts';
import type { Release } from '../core/release.ts';
import { identityOf, type Resource } from '../core/resource.ts';
import type { Gap, Target } from '../core/target.ts';
import { overlay } from '../host/overlay.ts';
import { recompose } from '../layout/recompose.ts';
import type { StatedLayout } from '../layout/stated.ts';
import { resolveExternal } from '../layout/targets/external.ts';
import { type Group, gapsOf, resourcesOf, tracesOf } from '../layout/targets/group.ts';
import { buildCluster } from '../model/cluster.ts';
import { gapOfObject } from '../render/gaps.ts';
import { eachOnce } from '../render/kustomize/accumulation.ts';
import { releasesIn } from '../render/trace.ts';
import type { SourceFile } from '../source/file.ts';
import type { Workspace } from '../source/workspace.ts';
import { groupBy, memoize } from '../util/collections.ts';
import { type Analysis, applied, capabilitiesOf, installed } from './analyse.ts';
import { type Excerpt, Reads } from './excerpt.ts';
import { Neighbours } from './neighbours.ts';

/** What some edited files lead to and what lies near it, without the rest of the repository. */
export interface Neighbourhood {
  readonly before: Analysis;
  readonly after: Analysis;
}

/** A finding on an edited file. The excerpt is chosen so as to explain it. */
export type Hint = Diagnostic & { readonly target: string | undefined };

/**
 * Composes again only what leads to the edited files, and sets the result among its neighbours from an analysis of the
 * whole. So the cost of an edit does not grow with the repository.
 */
export class Neighbourhoods {
  readonly #reads: Reads;

  constructor(
    private readonly whole: Analysis,
    private readonly stated: StatedLayout,
  ) {
    const groups = whole.targets.flatMap((target, index) =>
      whole.groups[index] ? [[target, whole.groups[index]] as const] : [],
    );
    this.#reads = new Reads(whole.workspace, new Map(groups));
    for (const target of whole.targets) this.#neighboursIn(target);
  }

  /** Undefined where the excerpt does not give what the whole gave, or the edit may change which targets there are. */
  around(edited: readonly SourceFile[], hints: readonly Hint[]): Neighbourhood | undefined {
    const preferred = this.whole.targets.filter(({ name }) => hints.some(({ target }) => target === name));
    const excerpt = this.#reads.excerptAround(edited, preferred);
    if (!excerpt) return undefined;
    const originals = edited.map(({ path }) => this.whole.workspace.file(path));
    const [old, fresh] = [this.#compose(excerpt, originals), this.#compose(excerpt, edited)];
    const [before, after] = [new Map<Target, Target>(), new Map<Target, Target>()];
    for (const [target, was] of old.parts) {
      const parts = this.#among(target, was, fresh.parts.get(target) ?? was, originals, hints);
      if (!parts) return undefined;
      before.set(target, parts.before);
      after.set(target, parts.after);
    }
    return {
      before: this.#analysisOf(before, { ...old.workspace, files: originals }, old.problems),
      after: this.#analysisOf(after, { ...fresh.workspace, files: edited }, fresh.problems),
    };
  }

  readonly #neighboursIn = memoize((target: Target) => new Neighbours(this.whole.clusterOf(target)));

  readonly #capabilitiesOf = memoize((target: Target) =>
    capabilitiesOf(target, this.whole.clusterOf(target).settings, this.whole.workspace),
  );

  /** What each target receives of the excerpt, with these versions of the edited files. */
  #compose({ groups, files, skips }: Excerpt, versions: readonly SourceFile[]) {
    const { whole } = this;
    const file = (path: string) => versions.find((each) => each.path === path) ?? whole.workspace.file(path);
    const current = (each: SourceFile) => versions.find(({ path }) => path === each.path) ?? each;
    const workspace: Workspace = {
      ...whole.workspace,
      fs: overlay(whole.workspace.fs, new Map(versions.map(({ path, text }) => [path, Buffer.from(text)]))),
      files: whole.workspace.files.map(current),
      file,
      skips,
    };
    const partOf = (target: Target, group: Group): Target => {
      const { settings } = whole.clusterOf(target);
      const external = resolveExternal(group);
      const composed = {
        ...target,
        resources: eachOnce(resourcesOf(group), (resource) => resource),
        gaps: [...gapsOf(group), ...external.gaps],
        releases: releasesIn(tracesOf(group)),
        unchecked: [],
      };
      const part = applied(installed(composed, settings, workspace, this.#capabilitiesOf(target)), settings, workspace);
      const borrowed = applied({ ...part, resources: external.resources }, settings, workspace).resources;
      return { ...part, borrowed };
    };
    return workspace.helm.settle(() => {
      const { groups: fresh, problems } = recompose(groups, files.map(current), workspace, this.stated);
      return {
        workspace,
        problems,
        parts: new Map([...fresh].map(([target, group]) => [target, partOf(target, group)])),
      };
    });
  }

  /** The target as it was and as it will be, each with only the excerpt's objects and their neighbours. */
  #among(target: Target, was: Target, is: Target, files: readonly SourceFile[], hints: readonly Hint[]) {
    const whole = this.whole.clusterOf(target).target;
    const neighbours = this.#neighboursIn(target);
    const isEdited = (resource: Resource) => files.some(({ path }) => path === fileOf(resource));
    const [old, fresh] = [groupBy(was.resources, identityOf), groupBy(is.resources, identityOf)];
    const added = is.resources.filter((each) => !old.has(identityOf(each)));

    const isAsInWhole = (each: Resource) =>
      neighbours.called(each).some(({ value }) => isDeepStrictEqual(value, each.value));
    const clashes = (each: Resource) => neighbours.called(each).length > 0;
    // What is known of the platform is taken over from the whole.
    const isNode = (each: Resource) => each.kind === 'Node' && isEdited(each);
    if (!was.resources.every(isAsInWhole) || added.some(clashes) || [...was.resources, ...added].some(isNode))
      return undefined;

    const replaced = new Set(was.resources.flatMap((each) => neighbours.called(each)));
    const involved = hints
      .flatMap((hint) => [hint, ...(hint.related ?? [])])
      .flatMap((each) => (each ? each.at.resource : []));
    const near = neighbours.around([...replaced, ...is.resources, ...involved]);
    const kept = whole.resources.filter(near.has);
    const borrowed = (is.borrowed ?? []).filter((each) => !clashes(each) && !fresh.has(identityOf(each)));
    const successorsOf = (each: Resource) => {
      const own = fresh.get(identityOf(each)) ?? [];
      fresh.delete(identityOf(each));
      return own;
    };
    // What is no longer listed may still be applied by hand.
    const dropped = was.resources
      .filter((each) => !fresh.has(identityOf(each)) && each.source === 'written' && !isEdited(each))
      .map((each) => gapOfObject(each, `${fileOf(each)} may be applied by other means`));
    const releases = whole.releases.filter(near.hasRelease);
    return {
      before: { ...whole, resources: kept, releases },
      after: {
        ...whole,
        resources: [...borrowed, ...kept.flatMap((each) => (replaced.has(each) ? successorsOf(each) : each)), ...added],
        borrowed: [...(whole.borrowed ?? []), ...borrowed],
        gaps: [...swapped(whole.gaps, was.gaps, is.gaps, keyOfGap), ...dropped],
        releases: swapped(releases, was.releases, is.releases, keyOfRelease),
      },
    };
  }

  #analysisOf(parts: ReadonlyMap<Target, Target>, workspace: Workspace, problems: readonly InputProblem[]): Analysis {
    const clusters = new Map(
      [...parts].map(([target, part]) => {
        const { settings, facts } = this.whole.clusterOf(target);
        return [target, buildCluster({ ...part, unchecked: [] }, settings, facts)];
      }),
    );
    return {
      ...this.whole,
      workspace,
      problems,
      targets: [...clusters.keys()],
      clusters: () => clusters.values(),
      clusterOf: (target) => clusters.get(target) ?? this.whole.clusterOf(target),
    };
  }
}

const keyOfGap = ({ reason, namespace, kinds }: Gap) => [reason, namespace, kinds].join('\n');
const keyOfRelease = ({ namespace, id }: Release) => `${namespace}/${id}`;

/** One item goes for each of the old ones, since others may have the same key. */
function swapped<T>(all: readonly T[], old: readonly T[], fresh: readonly T[], keyOf: (item: T) => string): T[] {
  const going = groupBy(old, keyOf);
  return [...all.filter((item) => !going.get(keyOf(item))?.pop()), ...fresh];
}
