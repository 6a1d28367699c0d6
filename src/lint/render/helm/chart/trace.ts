import { isDeepStrictEqual } from 'node:util';
import { type FieldPath, type Json, type Key, startsWithPath, stringAt, valueAt } from '../../../core/json.ts';
import type { Locatable, Origin, Span, TextFile } from '../../../core/origin.ts';
import { lazy } from '../../../util/collections.ts';
import type { Chart } from './chart.ts';
import { spansOnLookup } from './lookups.ts';
import { CANDIDATES, type Probe, type Question, questionAbout } from './markers.ts';
import { type Line, linesAt } from './outline.ts';
import { type ChartValues, settingsNamed } from './values.ts';

/** What leads the fields of one release's objects back to its values. */
export interface Sources {
  readonly values: ChartValues;
  probe(question: Question): Probe;
  /** Whether the chart acts on the objects of this kind that are in the cluster already. */
  watches(kind: unknown): boolean;
}

export interface Template {
  readonly chart: Chart;
  /** Those that lead to the values of `chart`. */
  readonly keys: readonly string[];
  readonly path: string;
  /** For a template in an archive: the place that installs it. */
  readonly installedAt: Origin | undefined;
}

const ON_LOOKUP = 'what the chart looks up in the cluster does not change this';

/** A rendered object. Its fields lead to the values that decide them, and otherwise to the template or the release. */
export class Traced implements Locatable {
  readonly #source: () => TextFile;

  constructor(
    readonly value: Json,
    private readonly template: Template,
    private readonly sources: Sources,
  ) {
    this.#source = lazy(() => template.chart.source(template.path));
  }

  get file(): TextFile {
    return this.template.installedAt?.document.file ?? this.#source();
  }

  locate(path: FieldPath): Span {
    const { installedAt } = this.template;
    return installedAt
      ? installedAt.document.locate(installedAt.path)
      : (this.#lineOf(path)?.span ?? { start: 0, end: 0 });
  }

  traceBack(origin: Origin): Origin {
    const { path, replaces } = origin;
    const setting = path.length > 0 && path[0] !== 'metadata' ? this.#settingAt(path) : this.#copiedTo(path);
    const { values } = this.sources;
    // A marker stands for a whole list.
    const item = setting && typeof path.at(-1) === 'number' ? [...setting, ...path.slice(-1)] : undefined;
    const isItem = item && isDeepStrictEqual(valueAt(values.all(), item), valueAt(this.value, path));
    const found = setting && values.originAt(isItem ? item : setting);
    // In a chart of the user's own, a value that nothing sets is as well mended in the template.
    const traced =
      found && (this.template.installedAt || !found.keyToSet)
        ? { ...found, replaces: replaces ?? found.replaces }
        : origin;
    return this.#restsOnLookup(path) ? { ...traced, assumption: ON_LOOKUP } : traced;
  }

  #lineOf(path: FieldPath): Line | undefined {
    if (path.length === 0) return this.#linesAt(['metadata', 'name'])[0] ?? this.#linesAt(['kind'])[0];
    const lines = this.#linesAt(path);
    const isScalarItem = typeof path.at(-1) === 'number';
    return (
      lines.find((line) => this.#spells(line, path)) ??
      lines.find(({ text }) => text.includes('{{')) ??
      (isScalarItem ? undefined : lines[0]) ??
      this.#lineOf(path.slice(0, -1))
    );
  }

  #linesAt(path: FieldPath): Line[] {
    return linesAt(this.#source(), valueAt(this.value, ['kind']), path);
  }

  #spells({ text }: Line, path: FieldPath): boolean {
    return text.replace(/^["']|["']$/g, '') === String(valueAt(this.value, path));
  }

  /** By the template's text where that tells, else by markers, else by a value of the same name. */
  #settingAt(path: FieldPath): FieldPath | undefined {
    const value = valueAt(this.value, path);
    const isLiteral = this.#linesAt(path).some((line) => this.#spells(line, path));
    const copied = isLiteral ? undefined : this.#copiedTo(path);
    const question = questionAbout(path, value);
    const isPacked = this.template.installedAt !== undefined;
    if (copied || (!isPacked && (isLiteral || value === undefined))) return copied;
    const probe = question && this.sources.probe(question);
    if (question && probe)
      return probe.wasRefused ? this.#equalAmong(question, value) : probe.sourceOf(this.value, path);
    if (isLiteral) return undefined;
    return path.includes('emptyDir') || valueAt(value, ['emptyDir']) ? this.#switch() : this.#namesake(path);
  }

  /** The outermost part of the field that its line copies from the values. */
  #copiedTo(path: FieldPath): FieldPath | undefined {
    for (let depth = 1; depth <= path.length; depth++) {
      const outer = path.slice(0, depth);
      const value = valueAt(this.value, outer);
      const isSame = (other: Json | undefined) =>
        typeof value === 'object'
          ? isDeepStrictEqual(other, value)
          : value !== undefined && String(other) === String(value) && typeof other !== 'object';
      for (const reference of this.#linesAt(outer).flatMap(({ references }) => references)) {
        const [match, ...others] = this.#named(reference).filter((each) =>
          isSame(valueAt(this.sources.values.all(), each)),
        );
        if (match && others.length === 0) return [...match, ...path.slice(depth)];
      }
    }
    return undefined;
  }

  #named(reference: string): FieldPath[] {
    const { keys } = this.template;
    const all = this.sources.values.all();
    const path = reference.replace(/^(?:.*\.)?Values\./, '').split('.');
    if (reference.includes('Values.'))
      return [path[0] === 'global' && valueAt(all, path) !== undefined ? path : [...keys, ...path]];
    // Inside `with` or `range` a reference is only the end of a path.
    return this.#settings(all, path.at(-1)).map((setting) => setting.path);
  }

  #settings(values: Json, key: Key | undefined) {
    return settingsNamed(values, key).filter(({ path }) => startsWithPath(path, this.template.keys));
  }

  /** Of several that are set alike, the one whose keys name the object. */
  #equalAmong(question: Question, value: Json | undefined): FieldPath | undefined {
    const given = this.sources.values.given.value;
    const text = String(valueAt(value, ['type']) ?? value);
    const equal = CANDIDATES[question](given).flatMap(({ path }) =>
      String(valueAt(given, path)) === text ? [path] : [],
    );
    const name = stringAt(this.value, 'metadata', 'name') ?? '';
    const named = equal.filter((path) => path.some((key) => `-${name}`.endsWith(`-${key}`)));
    return [equal, named].find(({ length }) => length === 1)?.[0];
  }

  /** A value that passes through a helper mostly keeps its key. */
  #namesake(path: FieldPath): FieldPath | undefined {
    const value = valueAt(this.value, path);
    const isTelling = typeof value === 'number' || typeof value === 'string';
    const same = isTelling ? this.#settings(this.sources.values.given.value, path.at(-1)) : [];
    const [only, ...others] = same.filter((setting) => setting.value === value);
    return others.length === 0 ? only?.path : undefined;
  }

  /** The switch that leaves a chart with an emptyDir for its data, if the template names only one that is off. */
  #switch(): FieldPath | undefined {
    const off = this.#settings(this.sources.values.all(), 'enabled').filter(
      ({ path, value }) => value === false && /^persist/.test(String(path.at(-2))),
    );
    const named = off.filter(({ path }) =>
      this.#source().text.includes(`.${path.slice(this.template.keys.length).join('.')}`),
    );
    const [only, ...others] = named.length > 0 ? named : off;
    return others.length === 0 ? only?.path : undefined;
  }

  #restsOnLookup(path: FieldPath): boolean {
    const { chart } = this.sources.values;
    const spans = spansOnLookup(chart, this.#source, `${this.template.keys}/${this.template.path}`);
    const line = spans.length > 0 ? this.#lineOf(path) : undefined;
    if (line && spans.some(({ start, end }) => start < line.span.end && line.span.start < end)) return true;
    return (
      /^spec,(?:volumeClaimTemplates|resources|storageClassName)/.test(String(path)) &&
      this.sources.watches(valueAt(this.value, ['kind']))
    );
  }
}
