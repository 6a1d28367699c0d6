import { childOf, type FieldPath, isObject, type Json, setOwn } from '../core/json.ts';

/** An edit in the terms of the document that holds it. */
export type Operation =
  | { readonly type: 'set' | 'append'; readonly path: FieldPath; readonly value: Json }
  | { readonly type: 'rename'; readonly path: FieldPath; readonly key: string }
  | { readonly type: 'remove'; readonly path: FieldPath };

/** A fix cannot be made. The message is a clause that tells the user why. */
export class CannotFix extends Error {}

/** What a document must mean after the operation, worked out without its text. */
export function outcomeOf(value: Json | undefined, operation: Operation, depth = 0): Json {
  const key = operation.path[depth];
  if (key === undefined) {
    if (operation.type === 'set') return operation.value;
    const list = value ?? [];
    if (operation.type !== 'append' || !Array.isArray(list)) throw new CannotFix('the value there is not a list');
    return [...list, operation.value];
  }
  const child = childOf(value, key);
  const isTakenOut =
    depth === operation.path.length - 1 && (operation.type === 'remove' || operation.type === 'rename');
  if (child === undefined && (isTakenOut || typeof key === 'number'))
    throw new CannotFix('the field is not written there');
  if (typeof key === 'number' && Array.isArray(value)) {
    return isTakenOut ? value.toSpliced(key, 1) : value.with(key, outcomeOf(child, operation, depth + 1));
  }
  const parent = value ?? {};
  if (!isObject(parent)) throw new CannotFix('the value there is not a mapping');
  const copy = { ...parent };
  if (!isTakenOut) setOwn(copy, String(key), outcomeOf(child, operation, depth + 1));
  else delete copy[key];
  if (isTakenOut && operation.type === 'rename') {
    if (Object.hasOwn(copy, operation.key)) throw new CannotFix(`the key ${operation.key} is already there`);
    setOwn(copy, operation.key, child ?? null);
  }
  return copy;
}
