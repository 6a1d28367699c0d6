import { isDeepStrictEqual } from 'node:util';
import type { Analysis } from '../analysis/analyse.ts';
import { holdsKey } from '../core/json.ts';
import { isClusterScoped } from '../core/kinds.ts';
import { fileOf } from '../core/origin.ts';
import type { Release } from '../core/release.ts';
import { identityOf, type Resource } from '../core/resource.ts';
import type { Target } from '../core/target.ts';
import type { Cluster } from '../model/types.ts';

export type Sides = readonly [head: Analysis, base: Analysis | undefined];

const CLAIM_KEY = /^(?:claimName|volumeClaimTemplates?)$/;
const LIMITS_CLAIMS = /^(?:PersistentVolumeClaim|ResourceQuota|LimitRange|VolumeSnapshot)$/;

/** The releases that a commit can affect. A hook renders no others, on either side of the commit. */
export class AffectedReleases {
  /** Digests of their inputs, so that the two sides agree. */
  readonly #needed = new Set<string | undefined>();

  constructor(private readonly changes: (path: string) => boolean) {}

  readonly skips = ({ inputs, at, files }: Release): boolean => {
    // A file that reaches many releases through the chart that declares them counts only where it changes their values.
    const own = files.filter((file) => !at.resource.release?.files.includes(file));
    if ([fileOf(at), ...own].some(this.changes) || inputs?.chartFiles.some(this.changes))
      this.#needed.add(inputs?.digest);
    return !this.#needed.has(inputs?.digest);
  };

  /** Analyses both sides again for as long as their differences call for a release that was skipped. */
  settle([head, base]: Sides, again: (side: Analysis) => Analysis): Sides {
    const [after, before] = [clustersIn(head), clustersIn(base)];
    for (const name of new Set([...after.keys(), ...before.keys()])) {
      const sides = [after.get(name), before.get(name)] as const;
      const isAffected = affectedBetween(...sides);
      for (const release of sides.flatMap((cluster) => cluster?.target.releases ?? []))
        if (release.inputs && isAffected(release)) this.#needed.add(release.inputs.digest);
    }
    const isLacking = (clusters: Map<string, Cluster>) =>
      [...clusters.values()].some(({ target }) =>
        target.releases.some(
          ({ reading, inputs }) => reading.obstacle === 'unaffected' && this.#needed.has(inputs?.digest),
        ),
      );
    if (!isLacking(after) && !isLacking(before)) return [head, base];
    return this.settle([isLacking(after) ? again(head) : head, base && isLacking(before) ? again(base) : base], again);
  }
}

function affectedBetween(after: Cluster | undefined, before: Cluster | undefined): (release: Release) => boolean {
  if (!after || !before || !isDeepStrictEqual(outlineOf(after), outlineOf(before))) return () => true;
  const changed = [...changedIn(after.target, before.target), ...changedIn(before.target, after.target)];
  if (changed.some(({ kind }) => isClusterScoped(kind) && kind !== 'Namespace')) return () => true;

  const digests = [after, before].map(({ target }) => new Set(target.releases.map(({ inputs }) => inputs?.digest)));
  const shared = changed.filter(({ kind, value }) => LIMITS_CLAIMS.test(kind) || holdsKey(value, CLAIM_KEY));
  const namespaces = new Set(shared.map(({ namespace }) => namespace));
  const relabelled = new Set(changed.filter(({ kind }) => kind === 'Namespace').map(({ name }) => name));
  return ({ namespace, reading, inputs, isUninstalled }) =>
    digests.some((side) => !side.has(inputs?.digest)) ||
    (namespaces.size > 0 && inputs?.mayCreateClasses === true) ||
    (reading.hasStorage && !isUninstalled && namespaces.has(namespace)) ||
    relabelled.has(namespace ?? '');
}

function clustersIn(analysis: Analysis | undefined): Map<string, Cluster> {
  const installsCharts = ({ releases }: Target) => releases.length > 0;
  return new Map(analysis?.targets.filter(installsCharts).map((target) => [target.name, analysis.clusterOf(target)]));
}

/** What holds for every object of a cluster: its settings, its platform, and the text that describes its nodes. */
function outlineOf({ settings, facts }: Cluster): unknown {
  const nodeTexts = facts.kubelets?.map(({ node }) => node.field.origin.document.file.text);
  return [settings, facts.platform?.id, facts.kubernetesVersion, nodeTexts];
}

function changedIn(target: Target, other: Target): Resource[] {
  const others = new Map(other.resources.map((resource) => [identityOf(resource), resource.value]));
  return target.resources.filter((resource) => !isDeepStrictEqual(resource.value, others.get(identityOf(resource))));
}
