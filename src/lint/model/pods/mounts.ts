import type { StorageKind } from '../../catalog/drivers.ts';
import { isWithin } from '../../util/paths.ts';
import { CLOUD_DISKS } from '../backing.ts';
import { dataSourceOf } from '../data-source.ts';
import { traitsOf } from '../traits.ts';
import type { Claim, Cluster, Container, Mount, PodVolume, Workload } from '../types.ts';

const STORAGE_OF_SOURCE: Readonly<Record<string, StorageKind>> = {
  nfs: 'nfs',
  azureFile: 'smb',
  hostPath: 'directory',
  iscsi: 'block',
  fc: 'block',
  rbd: 'block',
};

export function claimOf(mount: Mount | undefined): Claim | undefined {
  return mount?.volume?.claim?.value;
}

/** The innermost mount that holds a path. */
export function mountHolding({ mounts }: Pick<Container, 'mounts'>, path: string): Mount | undefined {
  return mounts.filter((mount) => isWithin(path, mount.path)).sort((a, b) => b.path.length - a.path.length)[0];
}

/** Its volume is yet to be provisioned, and nothing fills it. */
export function isBlank(claim: Claim): boolean {
  const { state } = claim.binding;
  const isProvisioned =
    state === 'dynamic' || (state !== 'static' && claim.storageClass.state !== 'found' && claim.className !== '');
  const { source, live } = claim.field.resource;
  const exists = source === 'snapshot' || live || claim.spec.volumeName;
  return isProvisioned && !exists && dataSourceOf(claim).type === 'none';
}

/** `nfs`, `hostPath` and so on, whether the pod lists the source itself or a claim is bound to it. */
export function sourceTypeOf(volume: PodVolume): string | undefined {
  return volume.claim ? volume.claim?.value?.backing.sourceType : volume.type;
}

export function storageKindOf(volume: PodVolume, cluster: Cluster): StorageKind | undefined {
  const claim = volume.claim?.value;
  const type = sourceTypeOf(volume) ?? '';
  if (CLOUD_DISKS.has(type)) return 'block';
  return Object.hasOwn(STORAGE_OF_SOURCE, type) ? STORAGE_OF_SOURCE[type] : claim && traitsOf(claim, cluster)?.storage;
}

/** `claim data`, or `volume data` where no claim is in these files. */
export function describeVolume(volume: PodVolume): string {
  const claim = volume.claim?.value;
  return claim ? claim.title : `volume ${volume.name}`;
}

export function hasSubPath({ field }: Mount): boolean {
  return Boolean(field.at('subPath').value || field.at('subPathExpr').value);
}

/** Some container mounts it or uses it as a device. */
export function isMounted({ mounts, devices }: PodVolume): boolean {
  return mounts.length + devices.length > 0;
}

export function keepsData({ containers }: Workload): boolean {
  return containers.some(({ mounts }) => mounts.some(({ outlivesPod }) => outlivesPod));
}
