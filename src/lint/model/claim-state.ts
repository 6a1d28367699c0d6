import type { Field } from '../core/field.ts';
import { isEmpty } from './nodes/node-set.ts';
import type { Claim, Cluster, PodVolume } from './types.ts';

/** The annotation is how the scheduler names a claim's node, and a claim may bring its own. */
export function namesItsNode({ field }: Claim): boolean {
  return field.annotation('volume.kubernetes.io/selected-node').isSet;
}

/** The uses of a claim by workloads that have pods. */
export function consumersOf(claim: Claim): PodVolume[] {
  return claim.uses.filter(
    ({ workload: { kind, replicas, ownNodes } }) => replicas.max !== 0 && !(kind === 'DaemonSet' && isEmpty(ownNodes)),
  );
}

export function isDelayed(claim: Claim): boolean {
  return claim.storageClass.value?.bindingMode === 'WaitForFirstConsumer';
}

/** Whether the claim had a volume. Undefined when that depends on something that is not in these files. */
export function wasBound({ binding, field }: Claim, { settings }: Cluster): boolean | undefined {
  const phase = field.at('status', 'phase').string();
  if (phase && field.resource.live) return phase === 'Bound';
  if (binding.state === 'static' || binding.state === 'dynamic') return true;
  const isCertain = binding.state === 'pending' ? binding.isCertain : binding.state === 'waiting' && settings.complete;
  return isCertain ? false : undefined;
}

export interface Reclaim {
  /** Undefined when the class is not in these files. */
  readonly policy: string | undefined;
  readonly field: Field | undefined;
}

/** What becomes of the volume when its claim is deleted. A provisioned volume keeps the policy that it was made with. */
export function reclaimOf(claim: Claim, cluster: Cluster): Reclaim {
  const volume = claim.volume;
  if (!volume) {
    const storageClass = claim.spec.volumeName ? undefined : claim.storageClass.value;
    const policy = claim.className === '' || storageClass?.isDynamic === false ? 'Retain' : storageClass?.reclaimPolicy;
    return { policy, field: storageClass?.field?.at('reclaimPolicy') };
  }
  // Tools apply before they prune, so a policy that this change sets is in time.
  const present = cluster.object('', 'PersistentVolume', volume.name) ?? volume.field;
  const field = present.at('spec', 'persistentVolumeReclaimPolicy');
  return { policy: field.isUnknown ? undefined : field.string() || 'Retain', field };
}
