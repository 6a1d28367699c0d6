import type { StorageKind } from '../../src/lint/catalog/drivers.ts';
import { isWithin, normalizePath } from '../../src/lint/data/paths.ts';
import { type Mention, mention } from '../../src/lint/engine/rule.ts';
import { CLOUD_DISKS } from '../../src/lint/model/backing.ts';
import { describeClaim } from '../../src/lint/model/describe.ts';
import { valueIn } from '../../src/lint/model/lookup.ts';
import { dataSourceOf } from '../../src/lint/model/requests.ts';
import { traitsOf } from '../../src/lint/model/traits.ts';
import type { Claim, Cluster, Container, Mount, PodVolume, Volume } from '../../src/lint/model/types.ts';

const GONE_WITH_POD = new Set(['emptyDir', 'ephemeral', 'configMap', 'secret', 'projected', 'downwardAPI', 'image']);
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
  return volume !== undefined && !GONE_WITH_POD.has(volume.type);
}

/** The innermost mount that holds a path. */
export function mountHolding({ mounts }: Container, path: string): Mount | undefined {
  return mounts.filter((mount) => isWithin(path, pathOf(mount))).sort((a, b) => pathOf(b).length - pathOf(a).length)[0];
}

export function staticVolumeOf(claim: Claim | undefined): Volume | undefined {
  return claim?.binding.state === 'static' ? claim.binding.volumes[0] : undefined;
}

/** Its volume is yet to be provisioned, and nothing fills it. */
export function isBlank(claim: Claim): boolean {
  const { state } = claim.binding;
  const isProvisioned =
    state === 'dynamic' || (state !== 'static' && claim.storageClass.state !== 'found' && claim.className !== '');
  const exists =
    claim.field.resource.existing || claim.field.resource.live || claim.field.at('spec', 'volumeName').value;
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

/** `claim data`, or `volume data` where no claim is in sight. */
export function describeVolume(volume: PodVolume): string {
  const claim = valueIn(volume.claim);
  return claim ? describeClaim(claim) : `volume ${volume.name}`;
}

/** The claim behind a pod's volume, then the volume or class behind that, which gets the label. */
export function chainBehind(volume: PodVolume | undefined, label: string): (Mention | undefined)[] {
  const claim = valueIn(volume?.claim);
  if (!claim) return [mention(volume?.field.at(volume.type), label)];
  const backing = staticVolumeOf(claim)?.source?.field ?? valueIn(claim.storageClass)?.field?.at('provisioner');
  return backing
    ? [mention(claim.field.at('metadata', 'name'), 'the claim'), mention(backing, label)]
    : [mention(claim.classField, label)];
}
