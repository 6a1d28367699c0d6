import { posix } from 'node:path';

/** A path on a node or in a container, without `.`, `..`, doubled or trailing slashes. */
export function normalizePath(path: string): string {
  return posix.normalize(path).replace(/(?<=.)\/$/, '');
}

/** Whether `path` is `parent` or lies below it, by segment: /data2 is not within /data. */
export function isWithin(path: string, parent: string): boolean {
  const inner = normalizePath(path);
  const outer = normalizePath(parent);
  return inner === outer || inner.startsWith(outer === '/' ? outer : `${outer}/`);
}
