import { childOf, type FieldPath, type Json, type JsonObject, type Key, setOwn } from './json.ts';

/** A stretch of a file's text, as offsets. */
export interface Span {
  start: number;
  end: number;
}

export interface TextFile {
  /** Absolute. */
  readonly path: string;
  readonly text: string;
  /** Undefined for a file of the present revision. */
  readonly base?: BaseFile | undefined;
}

/** Where a file of the base really is. A base is read at the paths of the present files, so that settings apply alike. */
export interface BaseFile {
  readonly path: string;
  /** For a file that is not on disk but in git. */
  readonly revision?: string | undefined;
}

/** Anything that values are read from: a YAML document, YAML inside a string, a rendered template. */
export interface Locatable {
  readonly file: TextFile;
  readonly value: Json;
  /** Where the field is written, or else its nearest written ancestor. */
  locate(path: FieldPath): Span;
  /** For the output of a template: the value that decides a field of it. Asked only when it is needed. */
  traceBack?(origin: Origin): Origin;
}

/** The place that last wrote a value. */
export interface Origin {
  readonly document: Locatable;
  readonly path: FieldPath;
  /** The place whose value this one overwrote, such as the base under a patch. */
  readonly replaces?: Origin | undefined;
  /** For a chart's default: the key that would override it in the values here. */
  readonly keyToSet?: string | undefined;
  /** A clause to follow "assuming that", for a value that may be another when it is deployed. */
  readonly assumption?: string | undefined;
}

export interface Sourced<T extends Json = Json> {
  readonly value: T;
  readonly origin: Origin;
}

// A child's origin is its parent's plus its key, unless its container records another. Untouched values cost nothing.
const WRITERS: unique symbol = Symbol.for('kvlint.writers');

type Container = (JsonObject | Json[]) & { readonly [WRITERS]?: Writers };

interface Writers {
  readonly origins: Map<Key, Origin>;
  /** With a copy of the container, until either is written to. */
  isShared: boolean;
}

/** Not enumerable, so that values compare and serialise as plain JSON. */
function setWriters(container: Container, value: Writers): void {
  Object.defineProperty(container, WRITERS, { value, configurable: true });
}

/** Records who wrote `container[key]`. Only for containers that the caller has just made: parsed values are shared. */
export function attribute(container: Container, key: Key, origin: Origin): void {
  const known = container[WRITERS];
  if (known && !known.isShared) known.origins.set(key, origin);
  else setWriters(container, { origins: new Map(known?.origins).set(key, origin), isShared: false });
}

export function originOf(root: Sourced, path: FieldPath): Origin {
  let origin = root.origin;
  let originDepth = 0;
  let value: Json | undefined = root.value;
  for (let depth = 0; depth < path.length && typeof value === 'object' && value !== null; depth++) {
    const key = path[depth] as Key;
    const written = (value as Container)[WRITERS]?.origins.get(key);
    if (written) {
      origin = written;
      originDepth = depth + 1;
    }
    value = childOf(value, key);
  }
  const found =
    originDepth === path.length ? origin : descend(origin, originDepth === 0 ? path : path.slice(originDepth));
  return found.document.traceBack?.(found) ?? found;
}

function descend({ document, path, replaces }: Origin, keys: FieldPath): Origin {
  return { document, path: path.concat(keys), replaces: replaces && descend(replaces, keys) };
}

/** A shallow copy whose children keep their origins. After moving list items, `attribute` each one again. */
export function copyContainer<T extends Container>(container: T): T {
  const copy = (Array.isArray(container) ? container.slice() : { ...container }) as T;
  const known = container[WRITERS];
  if (known) {
    known.isShared = true;
    setWriters(copy, known);
  }
  return copy;
}

/** A copy of `root` with `value` at `path`, sharing all that is unchanged. Missing parents are created. */
export function withValueAt(root: JsonObject, path: FieldPath, value: Json, origin?: Origin): JsonObject {
  function rewrite(parent: Json | undefined, depth: number): Json {
    const key = path[depth];
    if (key === undefined) return value;
    const fits = typeof parent === 'object' && parent !== null && Array.isArray(parent) === (typeof key === 'number');
    const copy: Container = fits ? copyContainer(parent) : typeof key === 'number' ? [] : {};
    const child = rewrite(childOf(copy, key), depth + 1);
    if (Array.isArray(copy)) copy[Number(key)] = child;
    else setOwn(copy, String(key), child);
    if (origin && depth === path.length - 1) attribute(copy, key, origin);
    return copy;
  }
  return rewrite(root, 0) as JsonObject;
}

/** The path of the file that wrote a resource or a field. */
export function fileOf({ origin }: Pick<Sourced, 'origin'>): string {
  return origin.document.file.path;
}

/** Equal for values that one place in a file wrote. */
export function keyOfOrigin({ document, path }: Origin): string {
  return `${document.file.path}:${document.locate(path).start}`;
}

export function placeOf({ document, path }: Origin): { file: TextFile; span: Span } {
  return { file: document.file, span: document.locate(path) };
}
