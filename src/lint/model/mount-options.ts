import { type Filesystem, data as filesystems } from '../../generated/catalog/mount-options.ts';
import { matches } from '../catalog/conditions.ts';
import type { Field } from '../core/field.ts';
import { traitsOf } from './traits.ts';
import type { Claim, Cluster } from './types.ts';

export { filesystems };

/** The list that a claim's volume is mounted with: its PV's, or else its class's. */
export function mountOptionsOf(claim: Claim): Field | undefined {
  const volume = claim.volume;
  if (volume) return volume.field.at('spec', 'mountOptions');
  const storageClass = claim.storageClass.value;
  const isProvisioned = claim.binding.state !== 'static' && !claim.spec.volumeName && storageClass?.isDynamic;
  return isProvisioned ? storageClass.field?.at('mountOptions') : undefined;
}

/** What reads those options, where that is certain. */
export function filesystemOf(claim: Claim, cluster: Cluster): Filesystem | undefined {
  const { driver, sourceType } = claim.backing;
  const traits = traitsOf(claim, cluster);
  const storage = traits?.storage ?? (sourceType === 'nfs' ? 'nfs' : undefined);
  // A driver that exports its disk over NFS has two mounts, and its own choice of which gets the options.
  if (claim.volumeMode !== 'Filesystem' || (driver?.attaches && storage !== driver.storage)) return undefined;
  const fsType = traits?.fsType ?? undefined;
  return filesystems.find((each) => each.storage === storage && (!each.fsType || matches(each.fsType, fsType)));
}
