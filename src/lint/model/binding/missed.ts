import { compareQuantities } from '../../core/quantity.ts';
import { memoize } from '../../util/collections.ts';
import type { Claim, Cluster, Mismatch, Volume } from '../types.ts';
import { folderOf } from '../written.ts';
import { CRITERIA, isReservedFor, mismatchOf } from './fit.ts';
import { isMeantFor, MOST_COMPARED } from './nearest.ts';

const spareVolumes = memoize((cluster: Cluster): Volume[] => {
  const used = new Set(cluster.claims.flatMap(({ binding }) => (binding.state === 'static' ? binding.volumes : [])));
  const named = new Set(cluster.claims.map(({ spec }) => spec.volumeName));
  const isSpare = (volume: Volume) =>
    !used.has(volume) && !named.has(volume.name) && volume.field.resource.source !== 'snapshot';
  return cluster.volumes.filter(isSpare).slice(0, MOST_COMPARED);
});

/** The PV that was prepared for a claim which goes to its provisioner instead, and how the two differ. */
export function missedVolumeOf(claim: Claim, cluster: Cluster): Mismatch | undefined {
  if (claim.binding.state === 'static' || claim.spec.dataSource || claim.spec.dataSourceRef) return undefined;
  for (const volume of spareVolumes(cluster)) {
    const mismatch = bypass(claim, volume);
    if (mismatch) return mismatch;
  }
  return undefined;
}

function bypass(claim: Claim, volume: Volume): Mismatch | undefined {
  const isReservedForIt = isReservedFor(volume, claim);
  const mismatch = mismatchOf(claim, volume, isReservedForIt ? CRITERIA.claimRef : CRITERIA.match);
  if (!mismatch || isReservedForIt) return mismatch;
  const isSelected = claim.spec.selector !== undefined && (mismatch.on !== 'selector' || areKin(claim, volume));
  const losesToDefault = mismatch.on === 'class' && !claim.classField.isSet && volume.className === '';
  return mismatch.others === 0 && ((losesToDefault && areKin(claim, volume)) || isMeantFor(volume, claim) || isSelected)
    ? mismatch
    : undefined;
}

/** A spare volume of another app fits any small claim, and says nothing about it. */
function areKin(claim: Claim, volume: Volume): boolean {
  const isBeside = folderOf(claim.field.resource) === folderOf(volume.field.resource);
  const isSameSize = claim.size && volume.capacity && compareQuantities(claim.size, volume.capacity) === 0;
  return isBeside || Boolean(isSameSize) || volume.name.includes(claim.field.resource.name);
}
