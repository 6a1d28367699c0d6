import { hintsAt } from '../catalog/name-hints.ts';
import type { Field } from '../core/field.ts';
import { addTo, groupBy, memoize, unique, uniqueBy } from '../util/collections.ts';
import { CLOUD_DISKS, driverSpecOf } from './backing.ts';
import type { Claim, Cluster, PodVolume, Volume, Workload } from './types.ts';

/** A pod volume on a disk that can be attached to only one node at a time. */
export interface ExclusiveUse {
  readonly volume: PodVolume;
  readonly workload: Workload;
  /** Undefined for a disk that the pod lists inline. */
  readonly claim: Claim | undefined;
  /** What makes it exclusive. */
  readonly modeField: Field;
  /** Why it might not be attached at all. */
  readonly uncertainty: string | undefined;
}

/** The pod volumes that meet on one claim. Each ordinal of a template is a claim of its own, shared with its StatefulSet. */
export function usersByInstance(claim: Claim): PodVolume[][] {
  const running = claim.uses.filter(({ workload }) => workload.replicas.max !== 0);
  if (claim.form === 'object') return [running];
  const owners = running.filter(({ isPerPod }) => isPerPod);
  const guests = running.filter(({ isPerPod }) => !isPerPod);
  return [...groupBy(guests, ({ spec }) => spec.persistentVolumeClaim?.claimName).values()].map((same) => [
    ...owners,
    ...same,
  ]);
}

/** The users of each exclusive disk. Two volumes with one handle are one disk. */
export const exclusiveDisks = memoize((cluster: Cluster): ExclusiveUse[][] => {
  const byDisk = new Map<unknown, ExclusiveUse[]>();
  for (const claim of cluster.claims) {
    const exclusion = claim.uses.length > 0 && exclusionOf(claim, cluster);
    if (!exclusion) continue;
    for (const users of usersByInstance(claim)) {
      const key = (claim.form === 'object' && handleOf(claim)) || users;
      for (const volume of users) addTo(byDisk, key, { volume, workload: volume.workload, claim, ...exclusion });
    }
  }
  for (const volume of cluster.podVolumes) {
    const { workload, type, field } = volume;
    if (!CLOUD_DISKS.has(type) || workload.replicas.max === 0) continue;
    const source = field.at(type);
    if (source.at('readOnly').value === true || source.at('readOnly').isUnknown) continue;
    addTo(byDisk, diskIdOf(source) ?? volume, {
      volume,
      workload,
      claim: undefined,
      modeField: source,
      uncertainty: undefined,
    });
  }
  return [...byDisk.values()];
});

const diskIdOf = (source: Field) => DISK_IDS.map((key) => source.at(key).string()).find(Boolean);

const DISK_IDS = ['volumeID', 'pdName', 'diskURI', 'volumePath'];

export function exclusionOf(
  claim: Claim,
  cluster: Cluster,
): Pick<ExclusiveUse, 'modeField' | 'uncertainty'> | undefined {
  const { binding, backing } = claim;
  if (backing.attaches === false || backing.isNodeBound || (binding.state === 'pending' && binding.isCertain))
    return undefined;
  // The attach controller reads the volume's modes, not the claim's.
  const holder = claim.volume ?? claim;
  if (!isForOneNode(holder) || claim.accessModes?.includes('ReadWriteOncePod')) return undefined;
  return { modeField: claim.field.at('spec', 'accessModes'), uncertainty: uncertaintyAbout(claim, cluster) };
}

export function isForOneNode({ accessModes }: Claim | Volume): boolean {
  return accessModes?.every((mode) => mode === 'ReadWriteOnce' || mode === 'ReadWriteOncePod') ?? false;
}

/** Why the claim's storage might not be of a kind that is attached. */
export function uncertaintyAbout(
  { backing, binding, className, classField, spec, storageClass }: Claim,
  cluster: Cluster,
): string | undefined {
  if (backing.provisioner && driverSpecOf(backing.provisioner, cluster)?.at('attachRequired')?.isUnknown)
    return 'attachRequired is not resolved';
  if (binding.state === 'static') return backing.attaches ? undefined : 'its PV could not be read';
  if (spec.volumeName || className === '' || storageClass.value?.isDynamic === false)
    return 'its PV is not in these files';
  if (backing.attaches) return undefined;
  if (classField.isUnknown) return 'its StorageClass name is not resolved';
  if (storageClass.value?.field?.at('provisioner').isUnknown) return 'its provisioner is not resolved';
  if (backing.provisioner?.includes('/')) return `${backing.provisioner} is not a CSI driver`;
  const name = backing.provisioner ?? className ?? '';
  return hintsAt('unattachedStorage', name) ? `the name ${name} suggests shared or local storage` : undefined;
}

function handleOf({ binding }: Claim): string | undefined {
  const volume = binding.state === 'static' && binding.candidates.length === 1 ? binding.volumes[0] : undefined;
  return volume && handleOfVolume(volume);
}

/** What identifies the disk behind a volume. */
export function handleOfVolume(volume: Volume): string | undefined {
  if (!volume.source || volume.source.field.isPartlyUnknown) return undefined;
  const { csi, iscsi } = volume.spec;
  if (csi) return `${csi.driver}^${csi.volumeHandle}`;
  if (iscsi) return `${iscsi.targetPortal}:${iscsi.iqn}:${iscsi.lun}`;
  return diskIdOf(volume.source.field);
}

// Comparing every pair of a claim's hundreds of users would find no fault that the first few do not show.
const MOST_PAIRED = 12;

/** The pairs of users that belong to different workloads. */
export function pairsOf<Use extends { workload: Workload }>(users: readonly Use[]): (readonly [Use, Use])[] {
  const distinct = uniqueBy(users, ({ workload }) => workload);
  return distinct.flatMap((second, index) =>
    distinct.slice(0, Math.min(index, MOST_PAIRED)).map((first) => [first, second] as const),
  );
}

/** The workloads of a claim, if they may run more than one pod at a time between them; otherwise none. */
export function concurrentUsers({ uses }: Claim): Workload[] {
  const workloads = unique(uses.filter(({ isPerPod }) => !isPerPod).map(({ workload }) => workload));
  const running = workloads.filter(({ replicas }) => replicas.max !== 0);
  const isMany = ({ kind, replicas }: Workload) => kind === 'DaemonSet' || (replicas.max ?? 1) > 1;
  return running.length > 1 || running.some(isMany) ? running : [];
}

/** Claims that the scheduler gives to one pod at a time, whatever storage is behind them. */
export function isSinglePod({ accessModes, binding }: Claim): boolean {
  return (
    accessModes?.length === 1 &&
    accessModes[0] === 'ReadWriteOncePod' &&
    !(binding.state === 'pending' && binding.isCertain)
  );
}
