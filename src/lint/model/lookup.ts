import type { Lookup } from './types.ts';

export function found<T>(value: T): Lookup<T> {
  return { state: 'found', value };
}

/** An unset namespace is decided at apply time, so it may turn out to be any other. */
export function mayShareNamespace(a: string | undefined, b: string | undefined): boolean {
  return a === b || a === undefined || b === undefined;
}
