import { type Document, isAlias, isMap, isScalar, isSeq, parseDocument, type Scalar } from 'yaml';
import { HIDDEN } from '../core/credentials.ts';
import { type FieldPath, isObject, type Json, type JsonObject, type Key, setOwn } from '../core/json.ts';
import { asKubectlReadsIt } from './kubectl-quirks.ts';
import { isTooLargeForTree, LIMITS } from './limits.ts';
import { resolvePlain } from './scalars.ts';
import { causeOfSyntaxError } from './syntax-errors.ts';
import { refusedTabIn } from './tabs.ts';

export interface SyntaxFault {
  readonly kind: 'syntax' | 'limit';
  readonly message: string;
  readonly offset: number;
}

export interface DuplicateKey {
  readonly path: FieldPath;
  /** The value that was lost to a later one. */
  readonly lost: Json;
}

export interface Parsed {
  /** Null when there is a fault. */
  readonly value: Json;
  readonly fault?: SyntaxFault | undefined;
  readonly duplicates: readonly DuplicateKey[];
}

/** The syntax tree of one document, from the parser of record. Scalars are left unresolved. */
export function parseTree(text: string): Document.Parsed {
  const tree = parseStrictly(text);
  const eased = tree.errors.length > 0 ? asKubectlReadsIt(text) : text;
  const retried = eased === text ? tree : parseStrictly(eased);
  // Where kubectl fails too, the later fault is the one that it would meet.
  return (retried.errors[0]?.pos[0] ?? Number.POSITIVE_INFINITY) > (tree.errors[0]?.pos[0] ?? 0) ? retried : tree;
}

function parseStrictly(text: string): Document.Parsed {
  // uniqueKeys is quadratic, and kubectl accepts duplicates anyway.
  return parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, logLevel: 'silent' });
}

class Refusal extends Error {
  constructor(readonly fault: SyntaxFault) {
    super(fault.message);
  }
}

/** One document's value as kubectl reads it. */
export function parseWithYaml(text: string): Parsed {
  try {
    if (isTooLargeForTree(text)) refuse('limit', TOO_LARGE, {});
    const tree = parseTree(text);
    const [error] = tree.errors;
    if (error) {
      const kind = error.code === 'RESOURCE_EXHAUSTION' ? 'limit' : 'syntax';
      throw new Refusal({
        kind,
        message: kind === 'limit' ? TOO_DEEP : causeOfSyntaxError(error),
        offset: error.pos[0],
      });
    }
    const tab = refusedTabIn(text, tree);
    if (tab !== undefined) throw new Refusal({ kind: 'syntax', message: 'a line starts with a tab', offset: tab });
    const reader = new TreeReader();
    return { value: reader.read(tree.contents), duplicates: reader.duplicates };
  } catch (error) {
    if (error instanceof Refusal) return { value: null, fault: error.fault, duplicates: [] };
    if (!(error instanceof RangeError)) throw error;
    return { value: null, fault: { kind: 'limit', message: TOO_DEEP, offset: 0 }, duplicates: [] };
  }
}

const TOO_LARGE = `it needs the full YAML parser and exceeds ${LIMITS.documentCharacters / 2 ** 20} MiB or ${LIMITS.treeValues} values`;
const NO_ANCHOR = 'a value that starts with * is an alias, and this one has no anchor before it';
const TOO_DEEP = `it is nested more than ${LIMITS.nesting} levels deep`;

export function scalarValue(node: Scalar): string | number | boolean | null {
  const text = node.source ?? String(node.value ?? '');
  const isTyped = node.tag ? /:(?:int|float|bool|null)$/.test(node.tag) : node.type === 'PLAIN';
  return isTyped ? resolvePlain(text) : text;
}

export function isMergeKey(node: unknown): boolean {
  return isScalar(node) && node.type === 'PLAIN' && node.source === '<<';
}

class TreeReader {
  readonly duplicates: DuplicateKey[] = [];
  /** Undefined while the anchored node is still being read. */
  readonly #anchors = new Map<string, { value: Json; size: number } | undefined>();
  readonly #path: Key[] = [];
  #size = 0;
  #aliased = 0;

  read(node: unknown): Json {
    if (isAlias(node)) return this.#follow(node.source, node);
    if (!isScalar(node) && !isMap(node) && !isSeq(node)) return null;
    if (this.#path.length > LIMITS.nesting) refuse('limit', TOO_DEEP, node);
    const before = this.#size++;
    if (node.anchor) this.#anchors.set(node.anchor, undefined);
    const value = isScalar(node)
      ? scalarValue(node)
      : isSeq(node)
        ? node.items.map((item, index) => this.#child(index, item))
        : this.#mapping(node.items);
    if (node.anchor) this.#anchors.set(node.anchor, { value, size: this.#size - before });
    return value;
  }

  #child(key: Key, node: unknown): Json {
    this.#path.push(key);
    const value = this.read(node);
    this.#path.pop();
    return value;
  }

  #follow(name: string, node: unknown): Json {
    if (!this.#anchors.has(name)) refuse('syntax', NO_ANCHOR, node);
    const anchored = this.#anchors.get(name) ?? refuse('syntax', 'an anchor contains itself', node);
    this.#size += anchored.size;
    this.#aliased += anchored.size;
    if (this.#aliased > LIMITS.aliasExpansion) {
      refuse('limit', `its aliases expand to more than ${LIMITS.aliasExpansion} values`, node);
    }
    return anchored.value;
  }

  #mapping(pairs: readonly { key: unknown; value: unknown }[]): JsonObject {
    const object: JsonObject = {};
    const written = new Set<string>();
    let valueEnd = Number.NaN;
    for (const pair of pairs) {
      // In `{password: a,b}` the comma makes a key of the rest of the value, and keys are printed.
      const isRest = pair.value === null && isScalar(pair.key) && pair.key.range?.[0] === valueEnd + ','.length;
      const last = isRest ? pair.key : pair.value;
      valueEnd = (isScalar(last) && last.type === 'PLAIN' && last.range?.[1]) || Number.NaN;
      if (isRest) {
        object[HIDDEN] = null;
        continue;
      }
      if (isMergeKey(pair.key)) {
        // Against the merge specification, kubectl lets a merge override keys written before it.
        const merged = this.read(pair.value);
        for (const source of Array.isArray(merged) ? merged.toReversed() : [merged]) {
          if (!isObject(source)) refuse('syntax', 'the merge key << needs a mapping or a list of mappings', pair.key);
          for (const [key, value] of Object.entries(source)) setOwn(object, key, value);
        }
        continue;
      }
      const name = this.read(pair.key);
      if (typeof name === 'object' && name !== null) refuse('syntax', 'a key must be a plain value', pair.key);
      const key = String(name);
      if (written.has(key)) this.duplicates.push({ path: [...this.#path, key], lost: object[key] ?? null });
      written.add(key);
      setOwn(object, key, this.#child(key, pair.value));
    }
    return object;
  }
}

function refuse(kind: SyntaxFault['kind'], message: string, node: unknown): never {
  throw new Refusal({ kind, message, offset: (node as { range?: number[] }).range?.[0] ?? 0 });
}
