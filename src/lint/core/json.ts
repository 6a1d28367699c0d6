import { HIDDEN } from './credentials.ts';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}
export type Key = string | number;
export type FieldPath = readonly Key[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Own properties only, so that keys such as `constructor` are plain data. */
export function childOf(value: Json | undefined, key: Key): Json | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (Array.isArray(value)) return typeof key === 'number' ? value[key] : undefined;
  return Object.hasOwn(value, key) ? value[key] : undefined;
}

export function valueAt(value: Json | undefined, path: FieldPath): Json | undefined {
  let current = value;
  // The hottest loop of a run, and an iterator would cost more than its body.
  for (let index = 0; index < path.length; index++) current = childOf(current, path[index] as Key);
  return current;
}

export function stringAt(value: Json | undefined, ...path: Key[]): string | undefined {
  const found = valueAt(value, path);
  return typeof found === 'string' ? found : undefined;
}

/** Whether any mapping within the value has a key that matches, with a value that passes the test. */
export function holdsKey(value: Json | undefined, pattern: RegExp, test?: (value: Json) => boolean): boolean {
  const holds = (inner: Json | undefined): boolean => {
    if (typeof inner !== 'object' || inner === null) return false;
    if (Array.isArray(inner)) return inner.some(holds);
    return Object.keys(inner).some((key) => {
      const child = inner[key] as Json;
      return (pattern.test(key) && (!test || test(child))) || holds(child);
    });
  };
  return holds(value);
}

/** Whether any string within the value matches. */
export function holdsText(value: Json | undefined, pattern: RegExp): boolean {
  if (typeof value === 'string') return pattern.test(value);
  return typeof value === 'object' && value !== null && Object.values(value).some((child) => holdsText(child, pattern));
}

const AS_TEXT = { [Symbol.toPrimitive]: () => String({}) };

/** Assigns like `object[key] = value`, but treats `__proto__` and `toString` as ordinary keys. */
export function setOwn(object: JsonObject, key: string, value: Json): void {
  // The key hides the method, without which any conversion of the mapping to text would throw.
  if (key === 'toString') Object.assign(object, AS_TEXT);
  if (key === '__proto__') {
    Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  } else {
    object[key] = value;
  }
}

export function startsWithPath(path: FieldPath, prefix: FieldPath): boolean {
  for (let index = prefix.length - 1; index >= 0; index--) if (prefix[index] !== path[index]) return false;
  return true;
}

/** Spells a path as the API server does: `spec.volumes[0].name`. */
export function formatPath(path: FieldPath): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index === 0 ? '' : '.'}${shownKey(key)}`))
    .join('');
}

/** With no space after the colon, as in `{password:abc}`, YAML takes the value for a part of the key. */
export function shownKey(key: string): string {
  return key.replace(/(?<=[:=]).+/s, HIDDEN);
}

/** The keys of `a.b\.c`, in which a backslash keeps a dot. */
export function dottedKeys(path: string): string[] {
  return path.split(/(?<!\\)\./).map((key) => key.replaceAll('\\.', '.'));
}

/** The keys of a JSON pointer such as `/a/b~1c`. */
export function pointerKeys(pointer: string): string[] {
  const keys = pointer.split('/').slice(1);
  return pointer.includes('~') ? keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~')) : keys;
}
