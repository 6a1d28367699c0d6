import { driverForClassName } from '../../src/lint/catalog/drivers.ts';
import { platforms } from '../../src/lint/catalog/platforms.ts';
import type { Field } from '../../src/lint/data/field.ts';
import { listOf } from '../../src/lint/data/words.ts';
import { isReservedFor } from '../../src/lint/model/binding/fit.ts';
import { isDelayed } from '../../src/lint/model/binding/pools.ts';
import { describeTerm, selectorTerm } from '../../src/lint/model/nodes/requirements.ts';
import type { Claim, Mismatch } from '../../src/lint/model/types.ts';
import { NOT_BOUND_HERE } from './placement.ts';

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
  return (
    driverForClassName(name, []) !== undefined ||
    platforms.some(({ classes }) => classes.some((each) => each.name === name))
  );
}

export interface Difference {
  readonly claimField: Field;
  readonly volumeField: Field;
  /** Continues "volume x …". */
  readonly clause: string;
  readonly help: string;
}

const classText = (name: string | undefined) => (name ? `class ${name}` : 'no class');

/** The field in which a volume and a claim differ, on both sides and in words. */
export function differenceOf(claim: Claim, { volume, on }: Mismatch): Difference {
  const [wants, has] = [claim.field.at('spec'), volume.field.at('spec')];
  const both = (key: string) => ({ claimField: wants.at(key), volumeField: has.at(key) });
  const reservation = { claimField: claim.field.at('metadata', 'name'), volumeField: has.at('claimRef') };
  switch (on) {
    case 'class':
      return {
        claimField: claim.classField,
        volumeField: volume.classField,
        clause: `has ${classText(volume.className)}, and the claim ${claim.classField.isSet || !claim.className ? 'has' : 'gets the default'} ${classText(claim.className)}`,
        help: `Set storageClassName: ${volume.className || '""'} on the claim.`,
      };
    case 'size':
      return {
        claimField: wants.at('resources', 'requests', 'storage'),
        volumeField: has.at('capacity', 'storage'),
        clause: `holds ${volume.capacity?.text}, less than the ${claim.size?.text} requested`,
        help: `Give the volume a capacity of at least ${claim.size?.text}, or request at most ${volume.capacity?.text} before the claim is first applied.`,
      };
    case 'accessModes': {
      const lacking = listOf(claim.accessModes?.filter((mode) => !volume.accessModes?.includes(mode)) ?? []);
      return {
        ...both('accessModes'),
        clause: `does not list ${lacking}`,
        help: `Add ${lacking} to the volume, or ask only for modes that it lists. Modes are compared by name: none implies another.`,
      };
    }
    case 'volumeMode':
      return {
        ...both('volumeMode'),
        clause: `has volumeMode ${volume.volumeMode}, and the claim ${claim.volumeMode}`,
        help: 'Give both the same volumeMode. It is Filesystem when left out.',
      };
    case 'selector':
      return {
        claimField: wants.at('selector'),
        volumeField: volume.field.at('metadata', 'labels'),
        clause: `does not match the selector ${describeTerm(selectorTerm(wants.at('selector')))}`,
        help: 'Label the volume to match, or correct the selector.',
      };
    case 'attributesClass':
      return {
        ...both('volumeAttributesClassName'),
        clause: 'has another volumeAttributesClassName',
        help: 'Give both the same volumeAttributesClassName.',
      };
    case 'uid':
      return {
        ...reservation,
        volumeField: has.at('claimRef', 'uid'),
        clause: 'is reserved by uid for an earlier claim of this name, and so counts as Released',
        help: 'Remove uid and resourceVersion from the claimRef.',
      };
    case 'claimRef': {
      const { name = '', namespace } = volume.spec.claimRef ?? {};
      return {
        ...reservation,
        clause: namespace
          ? `is reserved for claim ${namespace}/${name}`
          : 'has a claimRef without a namespace, which matches no claim',
        help: "Give the volume's claimRef this claim's name and namespace, or add a volume for this claim.",
      };
    }
  }
}

/** The claim finds no volume, and no volume in sight was plausibly meant for it. */
function hasNoLead(claim: Claim): boolean {
  const { binding } = claim;
  if (binding.state !== 'pending' || binding.cause.type !== 'no-volume') return false;
  const volume = binding.cause.nearest?.volume;
  return !volume || (volume.className !== claim.className && !isReservedFor(volume, claim));
}

/** It is Pending because the class that it names is nowhere in sight. */
export function lacksClass(claim: Claim): boolean {
  return Boolean(claim.className) && claim.storageClass.state !== 'found' && hasNoLead(claim);
}

/** It is Pending because it names no class and there is no default. */
export function lacksDefaultClass(claim: Claim): boolean {
  return !claim.classField.isSet && claim.className === '' && hasNoLead(claim);
}
