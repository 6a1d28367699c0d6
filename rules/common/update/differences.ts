import { type Field, isObject, type Json, parseQuantity, quoted, unique } from '../../../src/lint/engine/api.ts';

/** A field whose value differs once the API server has applied its defaults. */
export interface Difference {
  readonly old: Field;
  readonly now: Field;
}

/** By the field's name, with its parent's where the name alone is not enough. */
const DEFAULTS = new Map<string, Json>(
  Object.entries({
    volumeMode: 'Filesystem',
    reclaimPolicy: 'Delete',
    volumeBindingMode: 'Immediate',
    attachRequired: true,
    volumeLifecycleModes: ['Persistent'],
    fsGroupPolicy: 'ReadWriteOnceWithFSType',
    'iscsi.iscsiInterface': 'default',
    'rbd.pool': 'rbd',
    'rbd.user': 'admin',
    'rbd.keyring': '/etc/ceph/keyring',
    'azureDisk.cachingMode': 'ReadWrite',
    'azureDisk.fsType': 'ext4',
    'azureDisk.kind': 'Shared',
    'scaleIO.storageMode': 'ThinProvisioned',
    'scaleIO.fsType': 'xfs',
  }),
);
/** Fields for which the server tells an empty value from an omitted one. So it does for the entries of a map. */
const OPTIONAL = new Set(['storageClassName', 'volumeAttributesClassName', 'selector', 'apiGroup']);
const MAPS = new Set(['parameters', 'labels', 'annotations', 'matchLabels', 'volumeAttributes', 'options']);

/** With `isPartial`, a field that is no longer written keeps its old value, as over a live object. */
export function differences(old: Field, now: Field, isPartial = false): Difference[] {
  if (isPartial && !now.isSet) return [];
  const [before, after] = [effective(old), effective(now)];
  if (before === after) return [];
  const isContainer = (value: Json | undefined) => isObject(value) || (value === undefined && !isOptional(now));
  if (isContainer(before) && isContainer(after) && !old.isUnknown && !now.isUnknown) {
    const keys = unique([...now.entries(), ...old.entries()].map(([key]) => key));
    return keys.flatMap((key) => differences(old.at(key), now.at(key), isPartial));
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    if (!old.isSet || !now.isSet) return String(before) === String(after) ? [] : [{ old, now }];
    return after.flatMap((_, index) => differences(old.at(index), now.at(index)));
  }
  const isSameSize = now.key === 'storage' && !isInMap(now) && isSameQuantity(before, after);
  return isSameSize ? [] : [{ old, now }];
}

/** A variable in a list may stand for any number of items. */
export function isKnown({ old, now }: Difference): boolean {
  return ![old, now, ...old.items(), ...now.items()].some(({ isUnknown }) => isUnknown);
}

/** `from "a" to "b"`, where the values are short enough to show. */
export function fromTo({ old, now }: Difference): string {
  const [from, to] = [old, now].map((field) => {
    const value = effective(field);
    return value === undefined ? 'unset' : quoted(field, value);
  });
  return `${from}${to}`.length > 100 ? '' : ` from ${from} to ${to}`;
}

function effective(field: Field): Json | undefined {
  const { value, path } = field;
  if (isInMap(field) || isOptional(field)) return value;
  const isEmpty = value === undefined || value === '' || (Array.isArray(value) && value.length === 0);
  const fallback = DEFAULTS.get(String(path.at(-1))) ?? DEFAULTS.get(path.slice(-2).join('.'));
  if (isEmpty) return fallback;
  return fallback === undefined && (value === false || value === 0) ? undefined : value;
}

function isInMap({ path }: Field): boolean {
  return MAPS.has(String(path.at(-2)));
}

function isOptional(field: Field): boolean {
  return OPTIONAL.has(field.key);
}

function isSameQuantity(a: Json | undefined, b: Json | undefined): boolean {
  const size = parseQuantity(a);
  return size !== undefined && size.nanos === parseQuantity(b)?.nanos;
}
