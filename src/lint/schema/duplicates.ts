import { isDeepStrictEqual } from 'node:util';
import { type FieldPath, isObject, type Json, startsWithPath, valueAt } from '../core/json.ts';
import type { Resource } from '../core/resource.ts';
import type { Violation } from '../core/violation.ts';
import { SourceDocument } from '../source/document.ts';
import { KINDS, type Kind } from './kinds.ts';
import { concernsStorage } from './scope.ts';

/** The keys written twice in a resource's own document, where the later one displaces a storage value. */
export function duplicatesIn({ origin, source }: Resource, kind: Kind | undefined): Violation[] {
  const { document } = origin;
  if (source !== 'written' || !(document instanceof SourceDocument) || document.duplicates.length === 0) return [];
  const all = document.duplicates
    .filter(({ path }) => startsWithPath(path, origin.path))
    .map(({ path, lost }) => ({
      type: 'duplicate-key' as const,
      path: path.slice(origin.path.length),
      lost,
      written: valueAt(document.value, path) ?? null,
    }));
  // Two objects without `---` between them repeat every top-level key, which is one fault.
  const merged = all.find(({ path }) => path.length === 1 && path[0] === 'kind');
  if (merged && all.some(({ path }) => path.length === 1 && path[0] === 'metadata')) {
    return KINDS.some((lost) => lost.kind === merged.lost && lost.role === 'storage') ? [merged] : [];
  }
  return all.filter(({ path, lost, written }) => kind && losesStorage(kind, path, lost, written));
}

function losesStorage(kind: Kind, path: FieldPath, lost: Json, kept: Json | undefined): boolean {
  if (lost === null || isDeepStrictEqual(lost, kept) || path.includes('labels')) return false;
  if (!isObject(lost)) return concernsStorage(kind, path);
  return Object.entries(lost).some(([key, value]) => losesStorage(kind, [...path, key], value, valueAt(kept, [key])));
}
