import { type FieldPath, isObject, type Json, type JsonObject, stringAt, valueAt } from '../../../core/json.ts';
import { withValueAt } from '../../../core/origin.ts';
import { isUnresolved } from '../../../core/unresolved.ts';
import { FIRST_MARKER, markersIn, type Rendered } from '../../../source/helm/output.ts';
import { memoize, recent } from '../../../util/collections.ts';
import { type ChartValues, type Setting, settingsIn } from './values.ts';

/** Renders the release with other values. Undefined if that fails. */
export type Renderer = (values: Json) => Rendered | undefined;

/** A value to put a marker in place of. */
export interface Mark {
  readonly path: FieldPath;
  marked(marker: number): Json;
}

const STORAGE_KEYS = {
  StorageClass: /storageClass(?:Name)?$/i,
  size: /^(?:size|storage|capacity|\w*(?:storage|volume|disk|pvc|claim)Size|storageRequest)$/i,
  'access mode': /accessModes?$/i,
  PVC: /^(?:existing\w*(?:Claim|Pvc)(?:Name)?|\w*claimName|pvcName)$/i,
} as const;

export type Subject = keyof typeof STORAGE_KEYS;
export const STORAGE_CONTEXT = /persist|volume|pvc|claim|storage|disk/i;

const SUBJECTS = Object.keys(STORAGE_KEYS) as Subject[];
const ANY_STORAGE_KEY = new RegExp(SUBJECTS.map((each) => STORAGE_KEYS[each].source).join('|'), 'i');

const isStorageKey = recent((key) => ANY_STORAGE_KEY.test(key));

export const subjectOf = (key: unknown) => SUBJECTS.find((subject) => STORAGE_KEYS[subject].test(String(key)));

const underStorageKeys = memoize((values: JsonObject) => settingsIn(values, isStorageKey));

/** The classes, sizes, modes and claim names that are set. */
export function storageSettingsIn(values: Json): Setting[] {
  return (isObject(values) ? underStorageKeys(values) : []).filter(({ path, value }) => {
    const text = Array.isArray(value) ? value[0] : value;
    if (typeof text !== 'string' || text === '' || text === '-') return false;
    if (subjectOf(path.at(-1)) !== 'size') return !text.includes('{{');
    return (
      (/^[\d.]+ ?[KMGTP][a-z]{0,2}$/i.test(text) || isUnresolved(text)) &&
      (path.length === 1 || STORAGE_CONTEXT.test(path.join()))
    );
  });
}

export function markOf({ path, value }: Setting): Mark {
  const text = (marker: number) => (subjectOf(path.at(-1)) === 'size' ? `${marker}Gi` : `marker${marker}`);
  return { path, marked: (marker) => (Array.isArray(value) ? [text(marker)] : text(marker)) };
}

/** One more render, with markers in place of some values. */
export class Probe {
  readonly #output: Rendered | undefined;

  constructor(
    values: ChartValues,
    private readonly marks: readonly Mark[],
    render: Renderer,
  ) {
    let marked = isObject(values.given.value) ? values.given.value : {};
    for (const [index, { path, marked: valueFor }] of marks.entries()) {
      // Helm replaces a list whole.
      const depth = path.findIndex((key) => typeof key === 'number');
      const list = path.slice(0, depth);
      if (depth !== -1 && valueAt(marked, list) === undefined)
        marked = withValueAt(marked, list, valueAt(values.all(), list) ?? []);
      marked = withValueAt(marked, path, valueFor(FIRST_MARKER + index));
    }
    this.#output = marks.length > 0 ? render(marked) : undefined;
  }

  /** A chart may check a value against those that it knows. */
  get wasRefused(): boolean {
    return this.#output === undefined;
  }

  /** Whether the marker shows anywhere in the output. Undefined if the chart did not take the markers. */
  reaches(path: FieldPath): boolean | undefined {
    return this.#output?.markers?.includes(this.#markerAt(path));
  }

  /** Whether it shows only in ConfigMaps and Secrets. The latter are not among the documents. */
  onlyConfigures(path: FieldPath): boolean {
    const objects = this.#output?.documents.filter(({ value }) => stringAt(value, 'kind') !== 'ConfigMap');
    return this.reaches(path) === true && !markersIn(JSON.stringify(objects)).includes(this.#markerAt(path));
  }

  #markerAt(path: FieldPath): number {
    return FIRST_MARKER + this.marks.findIndex((mark) => String(mark.path) === String(path));
  }

  /** The value that ends up in a field of an object. */
  sourceOf(object: Json, path: FieldPath): FieldPath | undefined {
    const identity = (value: Json) => `${stringAt(value, 'kind')} ${stringAt(value, 'metadata', 'name')}`;
    const twin = this.#output?.documents.find(({ value }) => identity(value) === identity(object));
    const value = valueAt(twin?.value, path);
    const [marker, ...others] =
      typeof value === 'number' ? [FIRST_MARKER + value - FIRST_COUNT] : markersIn(JSON.stringify(value ?? null));
    return marker === undefined || others.length > 0 ? undefined : this.marks[marker - FIRST_MARKER]?.path;
  }
}

/** A chart may write a line for each replica, so a count gets a small marker. */
const FIRST_COUNT = 41;
const isBlank = (value: Json) => !value || (isObject(value) && Object.keys(value).length === 0);
const named = (path: FieldPath): Mark => ({ path, marked: (marker) => `marker${marker}` });

/** For the fields that findings are about, the values that may decide them. */
export const CANDIDATES = {
  storage: (values: Json): Mark[] => storageSettingsIn(values).map(markOf),
  /** A class is seldom among the defaults, but belongs beside a size. */
  'unset class': (values: Json): Mark[] =>
    storageSettingsIn(values)
      .filter(({ path }) => subjectOf(path.at(-1)) === 'size' && path.at(-2) !== 'requests')
      .flatMap(({ path }) => ['storageClass', 'storageClassName'].map((key) => named([...path.slice(0, -1), key]))),
  replicas: (values: Json): Mark[] =>
    settingsIn(values, (key) => /replica(?:s|Count)$/i.test(key))
      .filter(({ value }) => typeof value === 'number' && value > 0)
      .map(({ path }) => ({ path, marked: (marker) => marker - FIRST_MARKER + FIRST_COUNT })),
  strategy: (values: Json): Mark[] =>
    settingsIn(values, (key) => /strategy(?:Type)?$|^deploymentUpdate$/i.test(key)).flatMap(({ path, value }) => {
      if (typeof value === 'string') return /^(?:RollingUpdate|Recreate|)$/.test(value) ? named(path) : [];
      return isBlank(value) || stringAt(value, 'type') !== undefined || valueAt(value, ['rollingUpdate'])
        ? named([...path, 'type'])
        : [];
    }),
} as const;

export type Question = keyof typeof CANDIDATES;

/** Which of them to ask about a field of a rendered object. */
export function questionAbout(path: FieldPath, value: Json | undefined): Question | undefined {
  const keys = path.filter((key) => typeof key === 'string').join('.');
  if (/^spec\.strategy(?:\.type)?$/.test(keys)) return 'strategy';
  if (keys === 'spec.replicas') return 'replicas';
  if (keys.endsWith('.storageClassName') && !value) return 'unset class';
  return /\.(?:storageClassName|requests\.storage|accessModes|claimName)$/.test(keys) ? 'storage' : undefined;
}
