import {
  type Claim,
  driverForClassName,
  isDelayed,
  isReservedFor,
  namesOf,
  type Platform,
  platforms,
} from '../../src/lint/engine/api.ts';
import { NOT_BOUND_HERE } from './nodes/placement.ts';

export const NO_CLASS = 'no persistent volumes available for this claim and no storage class is set';
const NO_PLUGIN = 'no volume plugin matched name: kubernetes.io/no-provisioner';
export const UNBOUND = 'pod has unbound immediate PersistentVolumeClaims';

/** All that the cluster may say of a claim that finds no volume. */
export const PENDING_SYMPTOMS = [
  'storageclass.storage.k8s.io "*" not found',
  NO_CLASS,
  NO_PLUGIN,
  NOT_BOUND_HERE,
  UNBOUND,
];

/** The event for a claim that finds no volume. It blames the class even when only a volume is amiss. */
export function pendingEvent(claim: Claim): string {
  if (claim.spec.volumeName) return `volume "${claim.spec.volumeName}" already bound to a different claim.`;
  if (!claim.className) return NO_CLASS;
  if (claim.storageClass.state !== 'found') return `storageclass.storage.k8s.io "${claim.className}" not found`;
  return isDelayed(claim) ? NOT_BOUND_HERE : NO_PLUGIN;
}

/** A name that clusters commonly have a provisioning class for, without any file saying so. */
export function isCommonClassName(name: string): boolean {
  return (driverForClassName(name, []) ?? platformWithClass(name)) !== undefined;
}

export function platformWithClass(name: string): Platform | undefined {
  return platforms.find(({ classes }) => namesOf(classes).includes(name));
}

/** The claim finds no volume, and no volume in the files was plausibly meant for it. */
function hasNoLead(claim: Claim): boolean {
  const { binding } = claim;
  if (binding.state !== 'pending' || binding.cause.type !== 'no-volume') return false;
  const volume = binding.cause.nearest?.volume;
  return !volume || (volume.className !== claim.className && !isReservedFor(volume, claim));
}

/** It is Pending because the class that it names is not in the files. */
export function lacksClass(claim: Claim): boolean {
  return Boolean(claim.className) && claim.storageClass.state !== 'found' && hasNoLead(claim);
}

/** It is Pending because it names no class and there is no default. */
export function lacksDefaultClass(claim: Claim): boolean {
  return !claim.classField.isSet && claim.className === '' && hasNoLead(claim);
}
