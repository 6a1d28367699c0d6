import type { StorageKind } from '../../catalog/drivers.ts';
import { SOURCES_WITHOUT_STORAGE } from '../../core/kinds.ts';
import { isWithin, normalizePath } from '../../util/paths.ts';
import { CLOUD_DISKS } from '../backing.ts';
import { dataSourceOf } from '../data-source.ts';
import { describeClaim } from '../describe.ts';
import { valueIn } from '../lookup.ts';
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

export function pathOf(mount: Mount): string {
  return normalizePath(String(mount.field.at('mountPath').value ?? ''));
}

export function claimOf(mount: Mount | undefined): Claim | undefined {
  return valueIn(mount?.volume?.claim);
}

export function isWritable({ spec, volume }: Mount): boolean {
  return !spec.readOnly && !volume?.spec.persistentVolumeClaim?.readOnly && !volume?.spec.nfs?.readOnly;
}

export function outlivesPod({ volume }: Mount): boolean {
  return volume !== undefined && volume.type !== 'ephemeral' && !SOURCES_WITHOUT_STORAGE.has(volume.type);
}

/** The innermost mount that holds a path. */
export function mountHolding({ mounts }: Pick<Container, 'mounts'>, path: string): Mount | undefined {
  return mounts.filter((mount) => isWithin(path, pathOf(mount))).sort((a, b) => pathOf(b).length - pathOf(a).length)[0];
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
  return volume.claim ? valueIn(volume.claim)?.backing.sourceType : volume.type;
}

export function storageKindOf(volume: PodVolume, cluster: Cluster): StorageKind | undefined {
  const claim = valueIn(volume.claim);
  const type = sourceTypeOf(volume) ?? '';
  if (CLOUD_DISKS.has(type)) return 'block';
  return Object.hasOwn(STORAGE_OF_SOURCE, type) ? STORAGE_OF_SOURCE[type] : claim && traitsOf(claim, cluster)?.storage;
}

/** `claim data`, or `volume data` where no claim is in these files. */
export function describeVolume(volume: PodVolume): string {
  const claim = valueIn(volume.claim);
  return claim ? describeClaim(claim) : `volume ${volume.name}`;
}

export function hasSubPath({ field }: Mount): boolean {
  return Boolean(field.at('subPath').value || field.at('subPathExpr').value);
}

/** Some container mounts it or uses it as a device. */
export function isMounted({ mounts, devices }: PodVolume): boolean {
  return mounts.length + devices.length > 0;
}

export function keepsData({ containers }: Workload): boolean {
  return containers.some(({ mounts }) => mounts.some(outlivesPod));
}
