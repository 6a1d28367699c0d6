export function addTo<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const list = map.get(key);
  if (list) list.push(value);
  else map.set(key, [value]);
}

export function groupBy<K, V>(items: Iterable<V>, keyOf: (item: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The last item of each key, in the place of the first. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  const byKey = new Map<unknown, T>();
  for (const item of items) byKey.set(keyOf(item), item);
  return [...byKey.values()];
}

/** The first item of each key. */
export function firstBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return Array.from(groupBy(items, keyOf).values(), ([first]) => first as T);
}

/** Computes on first use, once. */
export function lazy<T>(compute: () => T): () => T {
  let pending: (() => T) | undefined = compute;
  let result: T;
  return () => {
    if (pending) result = pending();
    pending = undefined;
    return result;
  };
}

/** Computes once per object, and forgets the result with the object. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as V;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

const NOTHING: readonly never[] = [];

/** For a list that is kept by the ten thousand: one grown by `push` holds room for sixteen more items. */
export function compact<T>(items: readonly T[]): readonly T[] {
  return items.length === 0 ? NOTHING : items.slice();
}

/** The entry for a key, computed on first use. */
export function remember<K, V>(known: Map<K, V>, key: K, compute: () => V): V {
  const entry = known.get(key);
  if (entry !== undefined || known.has(key)) return entry as V;
  const result = compute();
  known.set(key, result);
  return result;
}

/** Like `remember`, with separate entries for each owner, which are forgotten with it. */
export function cachePer<Owner extends object, V>(): (owner: Owner, key: string | number, compute: () => V) => V {
  const entriesOf = memoize((_: Owner) => new Map<string | number, V>());
  return (owner, key, compute) => remember(entriesOf(owner), key, compute);
}

const MOST_RECENT_CHARACTERS = 600_000;

/** Computes once per text, but starts afresh before the results take much memory. */
export function recent<V>(compute: (text: string) => V): (text: string) => V {
  const results = new Map<string, V>();
  let characters = 0;
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (characters > MOST_RECENT_CHARACTERS) results.clear();
      characters = (results.size === 0 ? 0 : characters) + text.length;
      // V8 keeps a whole file for as long as any slice of it, so a copy is remembered.
      const copy = ` ${text}`.slice(1);
      result = compute(copy);
      results.set(copy, result);
    }
    return result;
  };
}

export function namesOf(items: readonly { readonly name: string }[]): string[] {
  return items.map(({ name }) => name);
}

/** The first result that is not undefined. Later items are not tried. */
export function firstOf<T, R>(items: Iterable<T>, tryOne: (item: T) => R | undefined): R | undefined {
  for (const item of items) {
    const result = tryOne(item);
    if (result !== undefined) return result;
  }
  return undefined;
}
