import type { Node } from '../../platform/facts.ts';
import { remember, unique } from '../../util/collections.ts';
import { CRITERIA, mismatchOf } from '../binding/fit.ts';
import { firstFitting, type VolumeIndex } from '../binding/pools.ts';
import { firstOrdinalOf, stemOf } from '../claim-names.ts';
import { isDelayed } from '../claim-state.ts';
import type { Claim, Cluster, PodVolume, Volume, Workload } from '../types.ts';
import { type Disk, diskOfVolume } from './disks.ts';
import type { Group } from './groups.ts';

/** One PersistentVolumeClaim. A template or an ephemeral volume gives one per pod. */
export interface ClaimInstance {
  readonly id: string;
  readonly claim: Claim;
  /** The volumes that fit, in the order of preference: by tier, and within one by size. */
  readonly tiers: readonly (readonly Disk[])[];
  /** No other claim can take what it gets. */
  readonly isUncontested: boolean;
  readonly isDelayed: boolean;
  readonly mayProvision: boolean;
}

export interface Pod {
  /** Equal for pods that are interchangeable. */
  readonly role: string;
  readonly workload: Workload;
  readonly nodes: readonly Node[];
  readonly instances: readonly ClaimInstance[];
  /** It is created once this one has been placed. */
  readonly after: Pod | undefined;
  readonly isReplacement: boolean;
}

/** The pods and claims of a group. */
export class Participants {
  /** The claims that exist whether or not a pod does. */
  readonly standing: readonly ClaimInstance[];
  readonly pods: ReadonlyMap<Workload, readonly Pod[]>;
  readonly replacements: ReadonlyMap<Workload, readonly Pod[]>;
  readonly #instances = new Map<string, ClaimInstance>();

  constructor(
    private readonly group: Group,
    private readonly cluster: Cluster,
    private readonly index: VolumeIndex,
  ) {
    const objects = group.claims.filter(({ form }) => form === 'object');
    this.standing = objects.map((claim) => this.#instance(claim, claim.name));
    const podsOf = (isReplacement: boolean) =>
      new Map(group.workloads.map((workload) => [workload, this.#podsOf(workload, isReplacement)]));
    this.pods = podsOf(false);
    this.replacements = podsOf(true);
  }

  get instances(): ClaimInstance[] {
    return [...this.#instances.values()];
  }

  #podsOf(workload: Workload, isReplacement: boolean): Pod[] {
    const { kind, field, ownNodes, volumes } = workload;
    const nodes = ownNodes.nodes ?? [];
    const start = firstOrdinalOf(workload);
    const areAlike = kind !== 'DaemonSet' && kind !== 'StatefulSet';
    const isOrdered = kind === 'StatefulSet' && field.at('spec', 'podManagementPolicy').value !== 'Parallel';
    const generation = `${this.group.workloads.indexOf(workload)}${isReplacement ? '+' : ''}`;
    const pods: Pod[] = [];
    for (let position = 0; position < podCountOf(workload); position++) {
      const id = `${generation}/${position}`;
      pods.push({
        role: areAlike ? generation : id,
        workload,
        nodes: kind === 'DaemonSet' ? nodes.slice(position, position + 1) : nodes,
        instances: unique(volumes.flatMap((volume) => this.#instanceOf(volume, id, start + position) ?? [])),
        // Among interchangeable pods one order is as good as all.
        after: areAlike || (isOrdered && !isReplacement) ? pods.at(-1) : undefined,
        isReplacement,
      });
    }
    return pods;
  }

  #instanceOf(
    { type, spec, workload, claim: lookup }: PodVolume,
    podId: string,
    ordinal: number,
  ): ClaimInstance | undefined {
    const claim = lookup?.value;
    if (!claim) return undefined;
    if (type === 'ephemeral')
      return this.#instance(claim, `${workload.kind === 'Pod' ? workload.name : podId}-${claim.name}`);
    const name = spec.persistentVolumeClaim?.claimName ?? `${stemOf(claim)}-${ordinal}`;
    return this.#instance(this.cluster.findClaim(name, workload.namespace).value ?? claim, name);
  }

  #instance(claim: Claim, name: string): ClaimInstance {
    const id = `${claim.namespace}/${name}`;
    return remember(this.#instances, id, () => ({ id, claim, ...this.#supplyFor(claim, name) }));
  }

  #supplyFor(claim: Claim, name: string): Omit<ClaimInstance, 'id' | 'claim'> {
    const disksOf = (volumes: readonly Volume[]) => volumes.map((volume) => diskOfVolume(volume, this.cluster));
    const isItsOwn = (volume: Volume) => volume.spec.claimRef?.name === name;
    const chosen = claim.spec.volumeName
      ? this.index.byName.get(claim.spec.volumeName)
      : this.index
          .reservedFor(claim)
          .find((volume) => isItsOwn(volume) && !mismatchOf(claim, volume, CRITERIA.claimRef));
    if (chosen)
      return { tiers: [disksOf([chosen])], isUncontested: isItsOwn(chosen), isDelayed: false, mayProvision: false };
    const tiers = this.index
      .poolFor(claim)
      .tiers.map((tier) => disksOf(tier.slice(firstFitting(tier, claim.size?.nanos ?? 0n))))
      .filter((tier) => tier.length > 0);
    const mayProvision = claim.storageClass.value?.isDynamic === true;
    return { tiers, isUncontested: tiers.length === 0, isDelayed: isDelayed(claim), mayProvision };
  }
}

export function podCountOf({ kind, ownNodes, replicas }: Workload): number {
  return (kind === 'DaemonSet' ? ownNodes.nodes?.length : replicas.min) ?? 0;
}
