import { data as harmless } from '../../generated/catalog/disclosure.ts';
import { HIDDEN, masked, type TextKind } from '../core/credentials.ts';
import type { Field } from '../core/field.ts';
import { type FieldPath, isObject, type Json, valueAt } from '../core/json.ts';
import { lazy } from '../util/collections.ts';
import { builtInDrivers, fitsPattern } from './drivers.ts';

const lowered = (names: readonly string[]) => names.map((name) => name.toLowerCase());
const has = (names: readonly string[], key: string) => lowered(names).includes(key);

const driverKeys = lazy(() =>
  lowered([
    ...harmless.driverKeys,
    ...builtInDrivers.flatMap(({ parameters, attributes, refusals = [], variants = [] }) => [
      ...(parameters?.known ?? []),
      ...(attributes?.known ?? []),
      ...[...refusals, ...variants].flatMap(({ when }) => Object.keys(when.parameters ?? {})),
    ]),
  ]),
);

const keysOf = (path: FieldPath) => lowered(path.filter((key) => typeof key === 'string'));

/** Whether the keys below this place are the user's own words too. A volume is often called `data`. */
export function isFreeForm(path: FieldPath): boolean {
  return keysOf(path).some(
    (key, index, keys) => has(harmless.freeForm, key) && !(key === 'data' && isVolumeMap(keys, index)),
  );
}

const isVolumeMap = (keys: readonly string[], index: number) =>
  /^(?:persistence|storage|volumes)$/.test(keys[index - 1] ?? '');

/**
 * How to read the scalar at this path for credentials, or undefined if none of it may be printed.
 * `isSubject` says that a rule reports on this very value, which makes it a storage value wherever it is written.
 */
export function disclosureOf(path: FieldPath, value: string, isSubject = false): TextKind | undefined {
  const keys = keysOf(path);
  const [key = '', parent = ''] = keys.toReversed();
  const kind = /mount-?opt|opt(?:ion)?s$/.test(key) ? 'options' : 'field';
  if (has(harmless.driverMaps, parent) && typeof path.at(-2) === 'string' && !isFreeForm(path)) {
    const isKnown = driverKeys().some((pattern) => fitsPattern(key, pattern));
    return isKnown || /^(?:true|false|yes|no)$/i.test(value) ? kind : undefined;
  }
  // A script holds more than what the rule is about, and a bare item among volumes may have strayed from `args`.
  const isStray = typeof path.at(-1) === 'number' && /^volume(?:s|mounts|devices)$/.test(key);
  if (isSubject && !isStray && !/\s/.test(value)) return kind;
  if (isFreeForm(path)) return undefined;
  const isListed =
    has(harmless.anywhere, key) ||
    lowered(harmless.endings).some((ending) => key.replace(/[-_]/g, '').endsWith(ending)) ||
    harmless.within.some((entry) => has(entry.keys, key) && keys.some((each) => has(entry.sections, each)));
  return isListed ? kind : undefined;
}

/** The value as a message may quote it: in JSON, with all masked that is not known to be harmless. */
export function quoted({ path, value: own }: Field, value: Json | undefined = own, isSubject = true): string {
  return JSON.stringify(disclosed(path, value ?? null, isSubject));
}

/** Whether a scalar may be printed whole wherever it is written, such as in a chart's values or in a variable. */
export function isHarmless(field: Field): boolean {
  const written = valueAt(field.origin.document.value, field.origin.path);
  // What is marked for a blank may be a pair that has run together, and a value of the wrong type is only in the text.
  if (written === null && field.origin.path.length > 0) return false;
  const value = field.value ?? written;
  return typeof value === 'object' || !quoted(field, value).includes(HIDDEN);
}

function disclosed(path: FieldPath, value: Json, isSubject: boolean): Json {
  if (Array.isArray(value)) return value.map((item, index) => disclosed([...path, index], item, isSubject));
  if (isObject(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, child]) => [key, disclosed([...path, key], child, isSubject)]),
    );
  if (value === null || value === '' || typeof value === 'boolean') return value;
  const kind = disclosureOf(path, String(value), isSubject);
  return !kind ? HIDDEN : typeof value === 'string' ? masked(value, kind) : value;
}
