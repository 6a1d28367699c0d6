import type { Field } from '../../core/field.ts';
import { groupBy, unique } from '../../util/collections.ts';
import type { VolumeIndex } from '../binding/pools.ts';
import { namesItsNode } from '../claim-state.ts';
import { attractions, type PodRule, repulsions, selects } from '../nodes/pod-affinity.ts';
import { handleOfVolume } from '../sharing.ts';
import type { Claim, Cluster, Workload } from '../types.ts';
import type { Budget } from './budget.ts';

/** Workloads and claims whose fates are linked by shared claims, contested volumes or pod affinity rules. */
export interface Group {
  readonly workloads: readonly Workload[];
  readonly claims: readonly Claim[];
}

export function podRulesOf(workload: Workload): PodRule[] {
  return [...attractions(workload), ...repulsions(workload)];
}

/** The groups that use storage. None when there are too many affinity rules to compare. */
export function groupsIn(cluster: Cluster, index: VolumeIndex, budget: Budget): Group[] {
  const { workloads } = cluster;
  const links = new Links();
  for (const workload of workloads) {
    for (const rule of podRulesOf(workload)) {
      if (!budget.spend(workloads.length)) return [];
      for (const other of workloads) if (selects(rule, workload, other)) links.join(workload, other);
    }
  }
  const pools = new Map(cluster.claims.map((claim) => [claim, index.poolFor(claim)]));
  for (const [claim, pool] of pools) {
    for (const { workload } of claim.uses) links.join(claim, workload);
    for (const volume of index.reservedFor(claim)) links.join(claim, volume);
    const named = index.byName.get(claim.spec.volumeName ?? '');
    if (named || pool.tiers.length > 0) links.join(claim, named ?? pool);
  }
  for (const pool of unique(pools.values())) for (const volume of pool.tiers.flat()) links.join(pool, volume);
  for (const volume of cluster.volumes) links.join(volume, handleOfVolume(volume) ?? volume);

  const members = groupBy(workloads, (workload) => links.rootOf(workload));
  return [...groupBy(cluster.claims, (claim) => links.rootOf(claim))].map(([root, claims]) => ({
    workloads: members.get(root) ?? [],
    claims,
  }));
}

/** Whether everything that decides the group's fate is in these files and of a kind that a simulation plays. */
export function isFullyKnown({ workloads, claims }: Group): boolean {
  const isPlain = ({ field, isPerRevision }: PodRule) =>
    !['namespaceSelector', 'mismatchLabelKeys'].some((key) => field.at(key).isSet) &&
    field.items('matchLabelKeys').length === Number(isPerRevision);
  const isReadable = (field: Field, ...keys: string[]) => keys.every((key) => !field.at(key).isPartlyUnknown);
  return (
    !claims.some(namesItsNode) &&
    claims.every(
      ({ binding, field, storageClass }) =>
        binding.state !== 'pending' &&
        binding.state !== 'unknown' &&
        isReadable(field, 'spec') &&
        !storageClass.value?.field?.isPartlyUnknown,
    ) &&
    workloads.every((workload) => {
      const { kind, replicas, rollout, pod, podField, volumes } = workload;
      return (
        (kind === 'DaemonSet' || (replicas.min !== undefined && replicas.min === replicas.max)) &&
        rollout.keepsOldPods !== undefined &&
        (pod.schedulerName ?? 'default-scheduler') === 'default-scheduler' &&
        isReadable(podField, 'affinity', 'nodeName', 'nodeSelector', 'tolerations', 'volumes') &&
        volumes.every(({ claim }) => !claim || claim?.value) &&
        podRulesOf(workload).every(isPlain) &&
        attractions(workload).every((rule) => workloads.some((other) => selects(rule, workload, other)))
      );
    })
  );
}

/** Disjoint sets. */
class Links {
  readonly #parents = new Map<unknown, unknown>();

  join(a: unknown, b: unknown): void {
    const [first, second] = [this.rootOf(a), this.rootOf(b)];
    if (first !== second) this.#parents.set(first, second);
  }

  rootOf(member: unknown): unknown {
    const path = [];
    let root = member;
    for (; this.#parents.has(root); root = this.#parents.get(root)) path.push(root);
    for (const step of path) this.#parents.set(step, root);
    return root;
  }
}
