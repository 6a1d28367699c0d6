import {
  type Change,
  type Cluster,
  claimNameOf,
  type Field,
  fieldOf,
  isDeclared,
  memoize,
  type PodVolume,
  type Workload,
} from '../../../src/lint/engine/api.ts';

const workloadsByResource = memoize(
  ({ workloads }: Cluster) => new Map(workloads.map((workload) => [workload.field.resource, workload])),
);

export function previousWorkload({ field }: Workload, change: Change | undefined): Workload | undefined {
  const previous = change?.previous(field.resource);
  return previous && workloadsByResource(previous.cluster).get(previous.resource);
}

/** The volume of the workload's other revision that is mounted at the same path, or else has the same name. */
export function counterpartOf(volume: PodVolume, { volumes }: Workload): PodVolume | undefined {
  const paths = new Set(volume.mounts.map(({ spec }) => spec.mountPath));
  const atSamePath = volumes.filter(({ mounts }) => mounts.some(({ spec }) => paths.has(spec.mountPath)));
  return (atSamePath.length > 0 ? atSamePath : volumes).find(({ name }) => name === volume.name) ?? atSamePath[0];
}

/** The volume as it was, if it named a PVC of these files and now names one that neither they nor the config know. */
export function resolvedBefore(volume: PodVolume, cluster: Cluster, change: Change | undefined): PodVolume | undefined {
  const name = volume.field.at('persistentVolumeClaim', 'claimName').string();
  if (!name || volume.claim?.state === 'found' || isDeclared(name, cluster)) return undefined;
  const workload = previousWorkload(volume.workload, change);
  const old = workload && counterpartOf(volume, workload);
  return old?.claim?.state === 'found' && old.type === volume.type && claimNameOf(old) !== name ? old : undefined;
}

/** The same for a field of a custom resource: the PVC of the base that it named. */
export function namedClaimBefore(at: Field, cluster: Cluster, change: Change | undefined): string | undefined {
  const previous = at.string() && !isDeclared(at.value, cluster) ? change?.previous(at.resource) : undefined;
  const name = previous && fieldOf(previous.resource, ...at.path).string();
  const wasFound = name && previous.cluster.findClaim(name, previous.resource.namespace).state === 'found';
  return wasFound && name !== at.value ? name : undefined;
}
