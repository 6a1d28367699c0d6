import { relative } from 'node:path';
import { type Field, fieldOf } from '../core/field.ts';
import type { FieldPath, Json } from '../core/json.ts';
import { isWorkloadKind } from '../core/kinds.ts';
import type { Origin } from '../core/origin.ts';
import { lineEnd, lineStart, type Place } from '../core/position.ts';
import { isAppliedAsIs } from '../model/operators.ts';
import { storageOwnersIn } from '../model/storage-owners.ts';
import type { Cluster } from '../model/types.ts';
import { isInside } from '../source/paths.ts';
import { remember } from '../util/collections.ts';

const STORAGE_KINDS = new Set(['PersistentVolumeClaim', 'PersistentVolume', 'StorageClass']);

export interface Revisions {
  readonly root: string;
  readonly base: ReadLines;
  readonly head: ReadLines;
}

/** Tells the lines of one revision whose values reach something that is compared with the other. */
export class ReadLines {
  readonly #known = new Map<string, boolean>();

  constructor(private readonly clusters: () => readonly Cluster[]) {}

  has({ file, span }: Place): boolean {
    const start = lineStart(file.text, span.start);
    return remember(this.#known, `${file.path}:${start}`, () => {
      const end = lineEnd(file.text, span.start);
      const words = new Set(file.text.slice(start, end).split(/[\s"':=,[\]{}]+/));
      const isHere = (origin: Origin | undefined): boolean => {
        const at = origin?.document.file.path === file.path ? origin.document.locate(origin.path) : undefined;
        return (
          origin !== undefined &&
          ((at !== undefined && at.start >= start && at.start <= end) || isHere(origin.replaces))
        );
      };
      return this.clusters().some((cluster) =>
        comparedIn(cluster).some((root) => someValue(root.value, words, (path) => isHere(root.at(...path).origin))),
      );
    });
  }

  /** A chart that helm renders reads all of its files, but of further values files only those that it is given. */
  isInRenderedChart(path: string): boolean {
    return this.#releases().some(({ directory, reading, files }) => {
      if (!directory || reading.how !== 'rendered' || !isInside(path, directory)) return false;
      return !/^values[^\\/]+\.ya?ml$/.test(relative(directory, path)) || files.includes(path);
    });
  }

  /** A value of such a file that is not among the release's is overridden. */
  isValuesFile(path: string): boolean {
    return this.#releases().some(({ files }) => files.includes(path));
  }

  #releases() {
    return this.clusters().flatMap(({ target }) => target.releases);
  }
}

function comparedIn(cluster: Cluster): Field[] {
  const { resources, releases } = cluster.target;
  const objects = resources.filter(
    (each) =>
      (STORAGE_KINDS.has(each.kind) || isWorkloadKind(each.kind)) && isAppliedAsIs(each) && !each.hasUnknownPatch,
  );
  return [
    ...objects.map((resource) => fieldOf(resource)),
    ...releases.map(({ values }) => values),
    ...storageOwnersIn(cluster).flatMap(({ form, root }) => (form === 'release' ? [] : root)),
  ];
}

/** Finding an origin is slow, so only values whose key or text is among the words are tested. */
function someValue(
  value: Json | undefined,
  words: Set<string>,
  test: (path: FieldPath) => boolean,
  path: FieldPath = [],
): boolean {
  const isScalar = typeof value !== 'object' || value === null;
  if ((words.has(String(path.at(-1))) || (isScalar && words.has(String(value)))) && test(path)) return true;
  if (isScalar) return false;
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.some(([key, child]) => someValue(child, words, test, [...path, key]));
}
