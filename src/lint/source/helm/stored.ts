import { isObject, type Json, type JsonObject, setOwn } from '../../core/json.ts';
import { UNKNOWN_TEXT } from '../../core/unresolved.ts';
import { memoize, remember } from '../../util/collections.ts';
import type { Job, Package } from './helm.ts';
import { CAUSES } from './output.ts';

/**
 * A render as the cache holds it. Each scalar that `KEPT` does not list is `@N`, or `#N` for a number, and `texts[N]` says
 * where the input has it. The input is at hand again whenever the render is asked for. `*N` repeats the Nth list or mapping.
 */
export interface Stored {
  readonly result: Json;
  readonly texts: readonly (readonly Piece[])[];
}

/** A stretch of the input, or the spaces and colons between two. A short one is one number, which is far sooner read. */
type Piece = number | readonly [offset: number, length: number, letters?: keyof typeof CASES] | string;

const SHORT = 256;

const POD = 'spec/(?:jobTemplate/spec/)?(?:template/spec/)?';
const KEPT_FIELDS = [
  'apiVersion|kind|metadata/name(?:space)?|spec/replicas',
  'spec/(?:volumeClaimTemplates/spec/)?(?:storageClassName|accessModes|volumeMode|resources/requests/storage)',
  `${POD}(?:initC|c)ontainers/(?:name|volumeMounts/(?:name|mountPath))`,
  `${POD}volumes/(?:name|\\w+/(?:claimName|defaultMode|items/mode))`,
];
const KEPT = new RegExp(`^/(?:place|markers|documents/template|documents/value/(?:${KEPT_FIELDS.join('|')}))$`);

/** What kvlint and helm add to the input. */
export const BUILT_IN = [
  'cause: place: markers: documents: template: value: true false null',
  'Helm Release Chart Values Files Capabilities Template Subcharts Dependencies',
  '0123456789 !"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~',
  ...CAUSES.map(([, cause]) => cause),
].join(' ');

/** A text that the input does not hold is cut into lines, then at spaces, and so on down to words. */
const CUTS = [/(\s*\n\s*)/, /(:?\s+|:$)/, /([^A-Za-z\d+/])/u, /([+/])/];
const LAYOUT = /^:?\s*$/;
/** A checksum, a key, or a password that was encoded or made up. No finding depends on one. */
const GENERATED = /^[A-Za-z\d+/]{16,}$/;
/** Besides digits. Enough for `camelCase`, and too few to spell out an encoded value. */
const MOST_PIECES = 3;
const CASES = {
  upper: (word: string) => word.toUpperCase(),
  lower: (word: string) => word.toLowerCase(),
  title: (word: string) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase(),
};

const ownTextOf = ({ values, name, namespace, kubeVersion }: Job) =>
  `${values} ${name} ${namespace} v${kubeVersion} ${BUILT_IN}`;

const offsetsIn = memoize((_: Package) => new Map<string, number>());
const isComputed = (piece: Piece) => typeof piece === 'string' && piece !== UNKNOWN_TEXT && !LAYOUT.test(piece);

/** False if it holds a word that a template computed, and that is therefore no stretch of the input. */
export function mayBeWritten({ texts }: Stored): boolean {
  return !texts.some((pieces) => pieces.some(isComputed));
}

export function toStored(result: Json, job: Job): Stored {
  const own = ownTextOf(job);
  const offsets = new Map<string, number>();
  const indexes = new Map<string, number>();

  // The values come first, since a place in a published chart would tell the word to anyone.
  function find(text: string): [offset: number, length: number] | undefined {
    const inOwn = remember(offsets, text, () => own.indexOf(text));
    if (inOwn !== -1) return [inOwn, text.length];
    const inChart = remember(offsetsIn(job.chart), text, () => job.chart.text().indexOf(text));
    return inChart === -1 ? undefined : [own.length + inChart, text.length];
  }

  function findInAnyCase(word: string): Piece | undefined {
    const letters = (['upper', 'lower', 'title'] as const).find((each) => CASES[each](word) === word);
    const other = letters && Object.values(CASES).flatMap((toCase) => find(toCase(word)) ?? [])[0];
    return find(word) ?? (other === undefined ? undefined : [other, word.length, letters]);
  }

  function piecesOfWord(word: string, most: number): Piece[] {
    let length = 1;
    while (length < word.length && findInAnyCase(word.slice(0, length + 1))) length++;
    const first = most > 0 && findInAnyCase(word.slice(0, length));
    if (!first) return [word];
    const left = /^\d+$/.test(word.slice(0, length)) ? most : most - 1;
    return length === word.length ? [first] : [first, ...piecesOfWord(word.slice(length), left)];
  }

  function piecesOf(text: string, depth = 0): Piece[] {
    if (LAYOUT.test(text)) return text ? [text] : [];
    const [whole, cut] = [find(text), CUTS[depth]];
    if (whole) return [whole[1] < SHORT ? whole[0] * SHORT + whole[1] : whole];
    if (!cut) return piecesOfWord(text, MOST_PIECES);
    const isGenerated =
      GENERATED.test(text) && text.split(/[+/]/).some((word) => piecesOf(word, CUTS.length).some(isComputed));
    return isGenerated ? [UNKNOWN_TEXT] : text.split(cut).flatMap((part) => piecesOf(part, depth + 1));
  }

  const referenceTo = (value: string | number) =>
    `${typeof value === 'number' ? '#' : '@'}${remember(indexes, String(value), () => indexes.size)}`;
  // A template may turn a value into a key.
  const isKey = (key: string) => !isReference(key) && (find(`${key}":`) ?? find(`${key}:`));

  function stored(value: Json, path: string): Json {
    if (Array.isArray(value)) return value.map((item) => stored(item, path));
    if (isObject(value)) {
      const entries = Object.entries(value).map(([key, child]) => [
        isKey(key) ? key : referenceTo(key),
        stored(child, `${path}/${key.replaceAll('/', '~')}`),
      ]);
      return Object.fromEntries(entries);
    }
    if (typeof value !== 'string' && typeof value !== 'number') return value;
    return KEPT.test(path) && !isReference(String(value)) ? value : referenceTo(value);
  }

  return { result: withoutRepeats(stored(result, '')), texts: Array.from(indexes.keys(), (text) => piecesOf(text)) };
}

/** The workloads of a chart mostly share their variables, labels and volumes. */
function withoutRepeats(value: Json, seen = new Map<string, number>()): Json {
  if (typeof value !== 'object' || value === null) return value;
  const text = JSON.stringify(value);
  if (seen.has(text)) return `*${seen.get(text)}`;
  seen.set(text, seen.size);
  const entries = Object.entries(value).map(([key, child]) => [key, withoutRepeats(child, seen)] as const);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

const isReference = (text: string) => text[0] === '@' || text[0] === '#' || text[0] === '*';

/** Takes the containers of `result` for its own. */
export function fromStored({ result, texts }: Stored, job: Job): Json {
  const own = ownTextOf(job);
  const strings = texts.map((pieces) => pieces.map(textOf).join(''));
  const containers: Json[] = [];

  function textOf(piece: Piece): string {
    if (typeof piece === 'string') return piece;
    if (typeof piece === 'number') return stretch(Math.floor(piece / SHORT), piece % SHORT);
    const text = stretch(piece[0], piece[1]);
    return piece[2] ? CASES[piece[2]](text) : text;
  }

  function stretch(offset: number, length: number): string {
    const isOwn = offset < own.length;
    const start = isOwn ? offset : offset - own.length;
    return (isOwn ? own : job.chart.text()).slice(start, start + length);
  }

  function restored(value: Json): Json {
    if (typeof value === 'string' && isReference(value)) {
      const found = (value[0] === '*' ? containers : strings)[Number(value.slice(1))] ?? null;
      return value[0] === '#' ? Number(found) : found;
    }
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) {
      containers.push(value);
      for (let index = 0; index < value.length; index++) value[index] = restored(value[index] as Json);
      return value;
    }
    const keys = Object.keys(value);
    const object: JsonObject = keys.some(isReference) ? {} : value;
    containers.push(object);
    for (const key of keys) setOwn(object, String(restored(key)), restored(value[key] as Json));
    return object;
  }

  return restored(result);
}
