import {
  type Assumption,
  type Change,
  type Cluster,
  type Fate,
  groupBy,
  isAppliedAsIs,
  mayShareNamespace,
  memoize,
  type PodVolume,
  type Removal,
  type Resource,
  type RuleContext,
} from '../../../src/lint/engine/api.ts';
import { wasRefused } from '../validation/objects.ts';

/** The objects of a kind that existed and are provably gone from the files. */
export function goneObjects({ change }: RuleContext, group: string, kind: string): Resource[] {
  return existingRemovals(change, group, kind).flatMap(({ resource, hiddenBy }) => (hiddenBy ? [] : resource));
}

/** What the API server refused never existed, and what an operator makes is the operator's to remove. */
export function existingRemovals(change: Change | undefined, group: string, kind: string): Removal[] {
  const existed = ({ resource }: Removal) => change && isAppliedAsIs(resource) && !wasRefused(resource, change.before);
  return change?.removed(group, kind).filter(existed) ?? [];
}

/** Those of them that the tool which applied them will delete. */
export function prunedObjects(context: RuleContext, group: string, kind: string): { resource: Resource; fate: Fate }[] {
  return goneObjects(context, group, kind).flatMap((resource) => {
    const fate = context.change?.fateOf(resource);
    return fate?.outcome === 'deleted' ? { resource, fate } : [];
  });
}

export function howToKeep({ mark }: Fate, what: string): string {
  return `If the data is meant to go, run kvlint accept. To keep it, first set the PV's reclaim policy to Retain, or deploy ${what} with the annotation ${mark}.`;
}

/** A class that is not in these files is taken to have Kubernetes' default. */
export const DELETES_BY_DEFAULT: Assumption = {
  that: 'its StorageClass, which is not in these files, has the default reclaim policy Delete',
  isLikely: true,
};

const mountsByClaimName = memoize(({ podVolumes }: Cluster) =>
  groupBy(podVolumes, ({ spec }) => spec.persistentVolumeClaim?.claimName),
);

/** The pod volumes that still name a claim which is gone. */
export function remainingUsersOf({ name, namespace }: Resource, cluster: Cluster): PodVolume[] {
  const volumes = mountsByClaimName(cluster).get(name) ?? [];
  return volumes.filter(({ workload, claim }) => {
    const found = claim?.value?.field.resource;
    return mayShareNamespace(workload.namespace, namespace) && (!found || found.source === 'snapshot');
  });
}
