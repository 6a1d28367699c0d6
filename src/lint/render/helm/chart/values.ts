import { posix } from 'node:path';
import {
  childOf,
  type FieldPath,
  formatPath,
  isObject,
  type Json,
  type JsonObject,
  type Key,
  setOwn,
  startsWithPath,
  stringAt,
  valueAt,
} from '../../../core/json.ts';
import { type Origin, originOf, type Sourced } from '../../../core/origin.ts';
import { SourceFile } from '../../../source/file.ts';
import { cachePer, groupBy, lazy, memoize } from '../../../util/collections.ts';
import { type Chart, type Dependency, partsOf, type Refusal } from './chart.ts';

/** A value, and its path from the top of a release's values. */
export interface Setting {
  readonly path: FieldPath;
  readonly value: Json;
}

/** What a chart and its dependencies have when nothing is set. */
export const defaultsOf = memoize((chart: Chart): Json => {
  const below = chart.dependencies.flatMap(({ key, chart }) => (chart ? [[key, defaultsOf(chart)]] : []));
  return coalesce(Object.fromEntries(below), ownDefaultsOf(chart)?.value ?? {});
});

function ownDefaultsOf(chart: Chart): Sourced | undefined {
  const [document] = chart.source('values.yaml').documents;
  return isObject(document?.value) ? document : undefined;
}

function coalesce(under: Json | undefined, over: Json): Json {
  if (!isObject(under) || !isObject(over)) return over;
  const merged: JsonObject = { ...under };
  for (const [key, value] of Object.entries(over)) setOwn(merged, key, coalesce(childOf(under, key), value));
  return merged;
}

/** Every value at any depth whose key passes the test. */
export function settingsIn(values: Json, isWanted: (key: string) => boolean): Setting[] {
  const found: Setting[] = [];
  const path: Key[] = [];
  const visit = (holder: Json): void => {
    if (typeof holder !== 'object' || holder === null) return;
    const isList = Array.isArray(holder);
    for (const key in holder) {
      const value = (holder as JsonObject)[key] as Json;
      path.push(isList ? Number(key) : key);
      if (!isList && isWanted(key)) found.push({ path: [...path], value });
      visit(value);
      path.pop();
    }
  };
  visit(values);
  return found;
}

const indexOf = memoize((values: JsonObject) =>
  groupBy(
    settingsIn(values, () => true),
    ({ path }) => path.at(-1),
  ),
);

export function settingsNamed(values: Json, key: Key | undefined): Setting[] {
  return (isObject(values) && indexOf(values).get(key)) || [];
}

/** The values of one release of a chart, and where the user writes each. */
export class ChartValues {
  /** With all defaults. Those of a dependency lie under its key. */
  readonly all = lazy(() => coalesce(defaultsOf(this.chart), this.given.value));
  /** The values in the repository, by the keys that they lie under. The first to set a value wins. */
  readonly written: readonly { readonly keys: readonly string[]; readonly values: Sourced }[];

  constructor(
    readonly chart: Chart,
    readonly given: Sourced,
  ) {
    const local = partsOf(chart).flatMap(({ chart, keys }) => {
      const values = chart.directory && ownDefaultsOf(chart);
      return values ? { keys, values } : [];
    });
    this.written = [{ keys: [], values: given }, ...local];
  }

  /** Where a value is written, or else the nearest place to write it, with the key to set. */
  originAt(path: FieldPath): Origin {
    let best = { depth: -1, origin: this.given.origin };
    for (const { keys, values } of this.written) {
      if (!startsWithPath(path, keys)) continue;
      const rest = path.slice(keys.length);
      const missing = rest.findIndex((_, index) => valueAt(values.value, rest.slice(0, index + 1)) === undefined);
      if (missing === -1) return originOf(values, rest);
      if (keys.length + missing > best.depth) best = { depth: keys.length + missing, origin: originOf(values, rest) };
    }
    return { ...best.origin, replaces: undefined, keyToSet: formatPath(path) };
  }

  /** The dependencies that are switched on, each with the chart that lists it. An archive's own are its business. */
  #switchedOn(
    parent = this.chart,
    keys: readonly string[] = [],
  ): { dependency: Dependency; parent: Chart; path: string[] }[] {
    return parent.dependencies.flatMap((dependency) => {
      const [{ chart }, path] = [dependency, [...keys, dependency.key]];
      if (!this.#isOn(dependency, keys)) return [];
      const below = chart && (chart.directory || !parent.directory) ? this.#switchedOn(chart, path) : [];
      return [{ dependency, parent, path }, ...below];
    });
  }

  /** The folders of those that lie in the repository. */
  folders(): string[] {
    return this.#switchedOn().flatMap(({ dependency }) => dependency.chart?.directory ?? []);
  }

  /** The remote ones, with the layers of their values. */
  remote(): { dependency: Dependency; layers: () => Sourced[] }[] {
    return this.#switchedOn()
      .filter(({ dependency: { chart }, parent }) => !chart || (parent.directory && !chart.directory))
      .map(({ dependency, path }) => ({ dependency, layers: () => this.#layersAt(path) }));
  }

  /** Those that are not on this machine. */
  missing(): Dependency[] {
    return this.remote().flatMap(({ dependency }) => (dependency.chart ? [] : dependency));
  }

  #isOn({ entry }: Dependency, keys: readonly string[]): boolean {
    const conditions = stringAt(entry, 'condition')?.split(',') ?? [];
    const switches = conditions.map((path) => valueAt(this.all(), [...keys, ...path.trim().split('.')]));
    const tags = [entry?.tags ?? []].flat().map((tag) => valueAt(this.all(), ['tags', String(tag)]));
    return switches.find((value) => typeof value === 'boolean') ?? (tags.includes(true) || !tags.includes(false));
  }

  #layersAt(path: readonly string[]): Sourced[] {
    const above = this.written.filter(({ keys }) => startsWithPath(path, keys)).toReversed();
    const own = above.flatMap(({ keys, values }) => {
      const rest = path.slice(keys.length);
      const value = valueAt(values.value, rest);
      return isObject(value) ? { value, origin: originOf(values, rest) } : [];
    });
    const globals = above.flatMap(({ values }) => {
      const global = childOf(values.value, 'global');
      return isObject(global) ? { value: { global }, origin: values.origin } : [];
    });
    // The last layer gives the place of the whole.
    return [...own, ...globals, { value: {}, origin: own.at(-1)?.origin ?? this.originAt(path) }];
  }
}

const variants = cachePer<Chart, Chart | Refusal>();

/** The chart with some of its own files, merged, as its defaults. */
export function withValuesFiles(chart: Chart, paths: readonly string[]): Chart | Refusal {
  return variants(chart, JSON.stringify(paths), () => {
    // Flux also takes a path that starts with the chart's folder.
    const files = paths.map((path) =>
      posix.normalize(path).replace(`${chart.name}/`, (own, at) => (at === 0 ? '' : own)),
    );
    const absent = files.find((path) => !chart.files.has(path) && path !== 'values.yaml');
    if (absent) return { refusal: `it holds no ${absent}` };
    const defaults = files.reduce<Json>(
      (merged, path) => coalesce(merged, chart.source(path).documents[0]?.value ?? {}),
      {},
    );
    const content = Buffer.from(JSON.stringify(defaults));
    const file = SourceFile.of('values.yaml', content);
    return {
      ...chart,
      files: new Map(chart.files).set(file.path, () => content),
      source: (path) => (path === file.path ? file : chart.source(path)),
    };
  });
}
