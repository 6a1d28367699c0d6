import type { Field } from '../../core/field.ts';
import type { Version } from '../../core/version.ts';
import type { Config } from '../documents.ts';
import type { Extensions, MountSlot } from '../facts.ts';

export type Role = 'controlplane' | 'worker';

/** What every form of Talos configuration comes down to, for one machine or one role. */
export interface MachineSpec {
  readonly field: Field;
  readonly role: Role | undefined;
  readonly isRole: boolean;
  /** The hostname, unless a patch sets another. */
  readonly hostname?: string | undefined;
  /** For messages, when there is no hostname. */
  readonly title?: string | undefined;
  /** In the order that they are applied. */
  readonly patches: readonly Config[];
  /** Patches that it may or may not get. They can excuse, but never accuse. */
  readonly unattributedPatches?: readonly Config[] | undefined;
  /** What the patches are applied to: a config that a tool generates, one among `patches`, or one that is not in the files. */
  readonly base: 'generated' | 'written' | 'unseen';
  /** The files may describe another cluster than the one that they lie with. */
  readonly isUncertain?: boolean | undefined;
  readonly version?: Version | undefined;
  /** The Talos version whose defaults the config is generated with. The machines may run a later one. */
  readonly contract?: Version | undefined;
  readonly extensions?: Extensions | undefined;
  /** Where a new patch can be added. */
  readonly slot?: MountSlot | undefined;
}

export function roleNamed(name: string | undefined): Role | undefined {
  if (/^(?:control[-_]?planes?|controllers?|masters?|init|cp)$/i.test(name ?? '')) return 'controlplane';
  return /^(?:workers?|join)$/i.test(name ?? '') ? 'worker' : undefined;
}

/** From a list of `siderolabs/iscsi-tools` or of image references. Undefined when part of it is unresolved. */
export function extensionsIn(items: readonly Field[], field: Field, isCertain: boolean): Extensions | undefined {
  const names = items.map(({ value }) =>
    typeof value === 'string' ? /([\w.-]+)(?::[^/]*)?$/.exec(value.slice(0, 300))?.[1] : undefined,
  );
  const known = names.filter((name) => name !== undefined).filter((name) => !/^_+$/.test(name));
  return known.length === items.length && !field.isUnknown ? { names: known, isCertain, field } : undefined;
}

/** Of an Image Factory schematic. */
export function officialExtensions(schematic: Field): Field {
  return schematic.at('customization', 'systemExtensions', 'officialExtensions');
}

/** The same for several lists that add up. `field` is the one to point at. */
export function extensionsInAll(lists: readonly Field[], field: Field | undefined, isCertain: boolean) {
  const items = lists.flatMap((list) => list.items());
  return field && extensionsIn(items, field, isCertain);
}
