import type { Field } from '../core/field.ts';
import { parseQuantity, type Quantity } from '../core/quantity.ts';
import type { AccessMode, VolumeMode } from './types.ts';

const ACCESS_MODES: readonly AccessMode[] = ['ReadWriteOnce', 'ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOncePod'];
export const BETA_CLASS_ANNOTATION = 'volume.beta.kubernetes.io/storage-class';

/** An enumerated value whose default is the first choice. Undefined when it is unknown or invalid. */
export function oneOf<const T extends string>(field: Field, choices: readonly T[]): T | undefined {
  if (field.isUnknown) return undefined;
  return field.isSet ? choices.find((choice) => choice === field.value) : choices[0];
}

export function numberOr(field: Field, fallback: number): number | undefined {
  return field.isUnknown ? undefined : field.isSet ? field.number() : fallback;
}

export function accessModesOf(spec: Field): AccessMode[] | undefined {
  const field = spec.at('accessModes');
  const written = field.strings();
  const modes = ACCESS_MODES.filter((mode) => written.includes(mode));
  const isValid = modes.length > 0 && !field.isPartlyUnknown && modes.length === new Set(written).size;
  return isValid ? modes : undefined;
}

export function volumeModeOf(spec: Field): VolumeMode | undefined {
  return oneOf(spec.at('volumeMode'), ['Filesystem', 'Block']);
}

export function sizeAt(field: Field): Quantity | undefined {
  const size = parseQuantity(field.value);
  return size && size.nanos > 0n ? size : undefined;
}

/** The field that gives a claim or a volume its class: the beta annotation overrides `storageClassName`. */
export function classFieldOf(object: Field): Field {
  const annotation = object.annotation(BETA_CLASS_ANNOTATION);
  return annotation.isSet ? annotation : object.at('spec', 'storageClassName');
}

/** A schema-checked value, seen through its Kubernetes type. Required fields may still be missing. */
export function typed<T>(field: Field): T {
  return (field.value ?? {}) as T;
}
