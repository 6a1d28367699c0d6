import { compareQuantities } from '../../core/quantity.ts';
import { memoize } from '../../util/collections.ts';
import { nearMiss } from '../../util/words.ts';
import type { Claim, Cluster, Mismatch, Volume } from '../types.ts';
import { folderOf } from '../written.ts';
import { CRITERIA, isReservedFor, mismatchOf } from './fit.ts';
import type { VolumeIndex } from './pools.ts';

// Enough to find the intended volume in any hand-written repository, and keeps thousands of faults linear.
export const MOST_COMPARED = 200;

/** The volume that was most likely meant for a claim that none fits, and how it differs. */
export function nearestVolume(
  claim: Claim,
  index: VolumeIndex,
  isTaken: (volume: Volume) => boolean,
): Mismatch | undefined {
  const shortlist = [index.namingClaim(claim), index.ofClass(claim.className ?? ''), index.all].flatMap((volumes) =>
    volumes.slice(0, MOST_COMPARED),
  );
  let best: { mismatch: Mismatch; distance: number } | undefined;
  for (const volume of shortlist) {
    const mismatch = mismatchOf(claim, volume, isReservedFor(volume, claim) ? CRITERIA.claimRef : CRITERIA.match);
    if (!mismatch) continue;
    const distance =
      mismatch.others * 2 +
      (isTaken(volume) ? 5 : 0) -
      (isMeantFor(volume, claim) ? 3 : 0) +
      (mismatch.on === 'class' ? 1 : 0);
    if (!best || distance < best.distance) best = { mismatch, distance };
  }
  return best?.mismatch;
}

/** Whether names tie the volume to the claim, although the binder does not. */
export function isMeantFor(volume: Volume, claim: Claim): boolean {
  const reserved = volume.spec.claimRef?.name;
  const bare = (name: string) => name.replace(/(?:^|-)(?:pvc?|claim|volume|vol|disk)(?=-|$)/g, '').replace(/^-/, '');
  return (
    reserved === claim.name ||
    isReservedFor(volume, claim) ||
    volume.name === claim.className ||
    (claim.form === 'object' && bare(claim.name) !== '' && bare(volume.name) === bare(claim.name)) ||
    (reserved !== undefined && nearMiss(reserved, [claim.name]) !== undefined)
  );
}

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
