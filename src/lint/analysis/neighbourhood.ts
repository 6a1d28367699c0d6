import type { Diagnostic } from '../core/diagnostic.ts';
import { fileOf } from '../core/origin.ts';
import type { InputProblem } from '../core/problem.ts';
import type { Resource } from '../core/resource.ts';
import type { Target } from '../core/target.ts';
import { overlay } from '../host/overlay.ts';
import { recompose } from '../layout/recompose.ts';
import type { StatedLayout } from '../layout/stated.ts';
import { resolveExternal } from '../layout/targets/external.ts';
import { type Group, gapsOf, identitiesOf, resourcesOf, tracesOf } from '../layout/targets/group.ts';
import { buildCluster } from '../model/cluster.ts';
import { eachOnce } from '../render/kustomize/accumulation.ts';
import { releasesIn } from '../render/trace.ts';
import type { SourceFile } from '../source/file.ts';
import type { Workspace } from '../source/workspace.ts';
import { memoize } from '../util/collections.ts';
import { type Analysis, applied, capabilitiesOf, installed } from './analyse.ts';
import { type Excerpt, Reads } from './excerpt.ts';
import { graft, type Versions } from './graft.ts';
import { Neighbours } from './neighbours.ts';

/** What each target of the whole receives of an excerpt. */
interface Parts {
  readonly workspace: Workspace;
  readonly problems: readonly InputProblem[];
  readonly targets: ReadonlyMap<Target, Target>;
  /** How many objects are defined again, which may split a target. */
  readonly repeats: number;
}

/**
 * Composes again only what leads to some edited files, and sets the result among its neighbours from an analysis of the
 * whole. So the cost of an edit hardly grows with the repository.
 */
export class Neighbourhoods {
  readonly #reads: Reads;
  /** Keystrokes in a row mostly have the same excerpt. */
  #unedited: { readonly key: string; readonly parts: Parts } | undefined;

  constructor(
    private readonly whole: Analysis,
    private readonly stated: StatedLayout,
  ) {
    this.#reads = new Reads(whole);
    for (const target of whole.targets) this.#neighboursIn(target);
  }

  /** It is chosen so as to explain what is `known` of those files. Undefined where only the whole can tell. */
  around(
    edited: readonly SourceFile[],
    known: readonly (Diagnostic & { target?: string })[],
  ): Versions<Analysis> | undefined {
    const preferred = this.whole.targets.filter(({ name }) => known.some(({ target }) => target === name));
    const excerpt = this.#reads.excerptAround(edited, preferred);
    if (!excerpt) return undefined;
    if (this.#unedited?.key !== excerpt.key) this.#unedited = { key: excerpt.key, parts: this.#compose(excerpt, []) };
    const [old, fresh] = [this.#unedited.parts, this.#compose(excerpt, edited)];
    if (old.repeats !== fresh.repeats) return undefined;

    const isEdited = (resource: Resource) => edited.some(({ path }) => path === fileOf(resource));
    const involved = known
      .flatMap((each) => [each, ...(each.related ?? [])])
      .flatMap((each) => (each?.at ? each.at.resource : []));
    const grafts = new Map<Target, Versions<Target>>();
    for (const [target, before] of old.targets) {
      const after = fresh.targets.get(target) ?? before;
      const grafted = graft({ before, after }, this.#neighboursIn(target), isEdited, involved);
      if (!grafted) return undefined;
      grafts.set(target, grafted);
    }

    const analysisOf = (version: keyof Versions<Target>, { workspace, problems }: Parts): Analysis => {
      const clusterOf = memoize((target: Target) => {
        const cluster = this.whole.clusterOf(target);
        const part = grafts.get(target)?.[version];
        return part ? buildCluster({ ...part, unchecked: [] }, cluster.settings, cluster.facts) : cluster;
      });
      const targets = [...grafts.keys()];
      const files = edited.map(({ path }) => workspace.file(path));
      return {
        ...this.whole,
        workspace: { ...workspace, files },
        problems,
        targets,
        clusterOf,
        clusters: () => targets.map(clusterOf),
      };
    };
    return { before: analysisOf('before', old), after: analysisOf('after', fresh) };
  }

  readonly #neighboursIn = memoize((target: Target) => new Neighbours(this.whole.clusterOf(target)));

  readonly #capabilitiesOf = memoize((target: Target) =>
    capabilitiesOf(target, this.whole.clusterOf(target).settings, this.whole.workspace),
  );

  #compose({ groups, files, skips }: Excerpt, edited: readonly SourceFile[]): Parts {
    const whole = this.whole.workspace;
    const current = (file: SourceFile) => edited.find(({ path }) => path === file.path) ?? file;
    const workspace: Workspace = {
      ...whole,
      fs: overlay(whole.fs, new Map(edited.map(({ path, text }) => [path, Buffer.from(text)]))),
      files: whole.files.map(current),
      file: (path) => current(whole.file(path)),
      skips,
    };
    return workspace.helm.settle(() => {
      const fresh = recompose(groups, files.map(current), workspace, this.stated);
      const targets = new Map(
        [...fresh.groups].map(([target, group]) => [target, this.#partOf(target, group, workspace)]),
      );
      const identities = [...fresh.groups.values()].map((group) => identitiesOf(group).map(({ identity }) => identity));
      const repeats = identities.reduce((sum, own) => sum + own.length - new Set(own).size, 0);
      return { workspace, problems: fresh.problems, targets, repeats };
    });
  }

  #partOf(target: Target, group: Group, workspace: Workspace): Target {
    const { settings } = this.whole.clusterOf(target);
    const external = resolveExternal(group);
    const composed = {
      ...target,
      resources: eachOnce(resourcesOf(group), (resource) => resource),
      gaps: [...gapsOf(group), ...external.gaps],
      releases: releasesIn(tracesOf(group)),
    };
    const part = applied(installed(composed, settings, workspace, this.#capabilitiesOf(target)), settings, workspace);
    return { ...part, borrowed: applied({ ...part, resources: external.resources }, settings, workspace).resources };
  }
}
