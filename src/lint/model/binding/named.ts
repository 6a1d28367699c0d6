import type { Inventory } from '../inventory.ts';
import { valueIn } from '../lookup.ts';
import type { Binding, Claim, Volume } from '../types.ts';
import { CRITERIA, isReservedFor, mismatchOf } from './fit.ts';

export function withoutNamedVolume(name: string, inventory: Inventory): Binding {
  const miss = inventory.miss('PersistentVolume', name);
  if (miss.state === 'unknown') return miss;
  return { state: 'pending', cause: { type: 'named-volume-missing' }, isCertain: miss.state === 'absent' };
}

/** Undefined when the volume that the claim names fits it. */
export function refusalOfNamedVolume(claim: Claim, volume: Volume, inventory: Inventory): Binding | undefined {
  const mismatch = mismatchOf(claim, volume, isReservedFor(volume, claim) ? CRITERIA.bothWays : CRITERIA.volumeName);
  if (!mismatch) return undefined;
  const dependsOnDefault = mismatch.on === 'class' && mismatch.others === 0 && precedesDefaultClass(claim, inventory);
  // The volume and a claim of that uid may both exist already.
  const mayExist = mismatch.on === 'uid' && inventory.miss('PersistentVolumeClaim').state !== 'absent';
  return {
    state: 'pending',
    cause: { type: 'named-volume-unfit', mismatch },
    isCertain: !dependsOnDefault && !mayExist,
  };
}

/** A claim that names its volume is given the default class only if that class exists first. */
function precedesDefaultClass(claim: Claim, inventory: Inventory): boolean {
  const classObject = valueIn(claim.storageClass)?.field?.resource;
  if (claim.classField.isSet || claim.className === '') return false;
  if (!classObject) return inventory.miss('StorageClass').state !== 'absent';
  return claim.form === 'object' && inventory.orderOf(classObject) > inventory.orderOf(claim.field.resource);
}
