import { isObject, type Json, stringAt } from '../../core/json.ts';
import { unique } from '../../util/collections.ts';
import { splitDocuments } from '../document.ts';

export interface RenderedDocument {
  /** The template's path in the chart, such as `charts/redis/templates/claim.yaml`. */
  readonly template: string;
  readonly value: Json;
}

export interface Rendered {
  readonly documents: readonly RenderedDocument[];
  /** The markers anywhere in the output, also in the objects that were left out. */
  readonly markers?: readonly number[];
}

/** Helm's own words may quote a value, so they are never kept. */
export interface Failure {
  readonly cause: string;
  /** The file of the chart, with the line where helm gives one. */
  readonly place?: string | undefined;
}

/** Numbers that stand in for values, to see where those end up. */
export const FIRST_MARKER = 970_000;
const MARKER = /(?<![\da-f])97\d{4}(?![\da-f])/g;

export function markersIn(text: string): number[] {
  return unique(text.match(MARKER) ?? []).map(Number);
}

const LEFT_OUT = /^(?:CustomResourceDefinition|(?:Cluster)?Role(?:Binding)?|Service(?:Account)?|Secret)$/;

/** With a number of markers, only where those ended up. */
export function readOutput(text: string, markers = 0): Rendered {
  const documents: RenderedDocument[] = [];
  const texts = [text];
  let template = '';
  for (const document of splitDocuments({ path: '', text })) {
    template = /^# Source: [^/]+\/(.+)$/m.exec(document.text)?.[1] ?? template;
    if (!LEFT_OUT.test(document.kind ?? '')) documents.push({ template, value: document.value });
    const encoded = document.kind === 'Secret' ? (document.text.match(/[\w+/]{12,}/g) ?? []) : [];
    texts.push(...encoded.map((each) => Buffer.from(each, 'base64').toString('latin1')));
  }
  return markers > 0 ? onlyMarkers(documents, texts.join('\n'), markers) : { documents };
}

/** Of each object, only its name, its replicas and the markers in its fields. */
function onlyMarkers(all: readonly RenderedDocument[], text: string, count: number): Rendered {
  const ownIn = (text: string) => markersIn(text).filter((marker) => marker < FIRST_MARKER + count);
  const marked = (value: Json, key?: string): Json => {
    if (typeof value === 'string') return ownIn(value).join(' ') || null;
    if (typeof value !== 'object' || value === null) return key === 'replicas' ? value : null;
    if (Array.isArray(value)) {
      const items = value.map((item) => marked(item));
      return items.some((item) => item !== null) ? items : null;
    }
    const entries = Object.entries(value).map(([key, child]) => [key, marked(child, key)]);
    const found = entries.filter(([, child]) => child !== null);
    return found.length > 0 ? Object.fromEntries(found) : null;
  };
  const documents = all.flatMap(({ template, value }) => {
    const fields = marked(value);
    const [kind = '', name = ''] = [stringAt(value, 'kind'), stringAt(value, 'metadata', 'name')];
    return isObject(fields) ? { template, value: { ...fields, kind, metadata: { name } } } : [];
  });
  return { documents, markers: ownIn(text) };
}

export const UNKNOWN_FAILURE = 'helm failed';
export const REFUSED_VALUES = 'the chart refuses these values';

/** By the first pattern that fits helm's error. */
export const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^execution error at/, REFUSED_VALUES],
  [/^YAML parse error|^unable to parse YAML|error converting YAML/, 'the YAML is not valid'],
  [/^parse error/, 'the template has a syntax error'],
  [/no template "|template "[^"]*" not defined/, 'it includes a template that is not defined'],
  [/nil pointer evaluating|index of (?:untyped )?nil|invalid value; expected/, 'it reads a value that is not set'],
  [
    /wrong type for value|can't evaluate field|can't iterate|incompatible types|type mismatch/,
    'a value has the wrong type',
  ],
  [/executing "/, 'a template function failed'],
  [/^(?:invalid )?release name/, 'the release name is not valid'],
  [/^validation: |cannot load Chart\.yaml/, 'its Chart.yaml is not valid'],
  [/cannot load values\.yaml/, 'its values.yaml is not valid'],
];

/** `isInChart` tells the words of the chart's author, which are safe to repeat, from those put together from values. */
export function readFailure(stderr: string, isInChart: (text: string) => boolean): Failure {
  const error = /^Error: (.*?)(?:\n\nUse --debug|$(?!\n))/ms.exec(stderr)?.[1]?.trim() ?? '';
  const cause = CAUSES.find(([pattern]) => pattern.test(error))?.[1] ?? UNKNOWN_FAILURE;
  const quoted = /^execution error at \(.*?\): (.{8,200})$|no template "([^"]+)"/s.exec(error);
  const words = (quoted?.[1] ?? quoted?.[2])?.trim();
  // A place comes before anything that helm quotes.
  const place = /^(?:[a-zA-Z: ]*\(?)?[\w.-]+\/((?:charts\/[\w.-]+\/)*templates\/[\w./-]+(?::\d+)?)/.exec(error)?.[1];
  return { cause: words && !words.includes('\n') && isInChart(words) ? `${cause} ("${words}")` : cause, place };
}
