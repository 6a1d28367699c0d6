import { fieldOf } from '../../../core/field.ts';
import { type FieldPath, holdsText, type Json, type JsonObject, type Key } from '../../../core/json.ts';
import { fileOf } from '../../../core/origin.ts';
import type { Resource } from '../../../core/resource.ts';

export type File = [path: string, content: Buffer];

/** How far a chart is changed so that it renders: not at all, where a library or a template is at fault, or for values that are not known. */
export type Leniency = 'none' | 'parts' | 'values';

const TEMPLATE = /(?:^|\/)templates\//;
const ACTION = /\{\{(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|[^"`])*?\}\}/g;
const QUOTED = /"(?:[^"\\\n]|\\.)*"|`[^`]*`/;
const WORD = new RegExp(`${QUOTED.source}|[()]|[\\w$.]+`, 'g');
const PRINTS_VALUE =
  /^(\{\{-?\s*)(\$\w*\.[\w.]+|\.[\w.]+)(?=(?:\s*\|\s*(?:quote|squote|toString|toYaml|toJson|trim|lower))*\s*-?\}\}$)/;
const BEFORE_VALUE = /^\s*(?:- |(?:- +)?[\w"'./-]+:\s)/;
const GIVEN =
  '{{ define "kvlint.given" }}{{ if or (kindIs "invalid" .) (eq (toString .) "") }}<not set>{{ else }}{{ . }}{{ end }}{{ end }}';

/** All that a lenient render can print and the chart does not hold. */
export const STAND_IN_WORDS = `<not set> <required> storageClassName: kvlint/unknown: <unknown> apps/v1 batch/v1`;

/** With `values`, nothing is required, a missing mapping is empty, and a blank value is printed as a placeholder. */
export function withLeniency(files: File[], leniency: Leniency): File[] {
  if (leniency === 'none') return files;
  const own: File = ['templates/_kvlint.tpl', Buffer.from([GIVEN, ...standInsFor(files)].join('\n'))];
  const relaxed = ([path, content]: File): File =>
    leniency === 'values' && TEMPLATE.test(path)
      ? [path, Buffer.from(relax(String(content), /(?:^|\/)_[^/]*$/.test(path)))]
      : [path, content];
  return [...files.map(relaxed), own];
}

/** Whether a value was printed into the object that was blank, or required and not given. */
export function isLeftOpen({ value }: Resource): boolean {
  return holdsText(value, /<(?:not set|required)>/);
}

function relax(template: string, isHelper: boolean): string {
  return template.replace(ACTION, (action, offset: number) => {
    if (/^\{\{-?\s*\/\*/.test(action)) return action;
    const line = template.slice(template.lastIndexOf('\n', offset) + 1, offset);
    // What a helper prints may decide a condition, and the prefix of a name may well be blank.
    const isPrefix = /name: /i.test(line) && /[\w{]/.test(template.charAt(offset + action.length));
    const isValue = !isHelper && BEFORE_VALUE.test(line) && !isPrefix;
    return withoutChecks(isValue ? action.replace(PRINTS_VALUE, '$1include "kvlint.given" $2') : action);
  });
}

function withoutChecks(action: string): string {
  // `default` takes the operands of `required`, once the message is a placeholder. This counts the message's parentheses.
  let depth: number | undefined;
  let [result, from] = ['', 0];
  for (const { 0: word, index } of action.matchAll(WORD)) {
    const before = action.slice(from, index);
    from = index + word.length;
    if (depth !== undefined) {
      depth += Number(word === '(') - Number(word === ')');
      if (depth === 0) depth = undefined;
    } else if (word === 'required') {
      result += `${before}default "<required>"`;
      depth = 0;
    } else result += before + (word === 'fail' ? 'trunc 0' : action[index - 1] === ')' ? word : nilSafe(word));
  }
  return result + action.slice(from);
}

/** Go stops at a field of nil, unless that is in parentheses. Methods, which start with a capital, take operands. */
function nilSafe(word: string): string {
  const [, start, rest] =
    /^((?:\$\w*)?(?:\.\w+)*?\.Values\.\w+|\$\w+|\$?\.[a-z]\w*)((?:\.[a-z]\w*)+)$/.exec(word) ?? [];
  return start && rest
    ? rest
        .split('.')
        .slice(1)
        .reduce((inner, key) => `(${inner}).${key}`, start)
    : word;
}

/** A placeholder for each template that is included and not defined, such as those of a library that is not here. */
function standInsFor(files: readonly File[]): string[] {
  const text = files.map(([path, content]) => (TEMPLATE.test(path) ? content : '')).join('\n');
  const namesAfter = (pattern: RegExp) => new Set(Array.from(text.matchAll(pattern), ([, name = '']) => name));
  const defined = namesAfter(/\b(?:define|block)\s+"([\w.-]+)"/g);
  const missing = [...namesAfter(/\b(?:include|template)\s+"([\w.-]+)"/g)].filter(
    (name) => !defined.has(name) && !/\.ya?ml$/.test(name),
  );
  return missing.map((name) => `{{ define "${name}" }}${standIn(name)}{{ end }}`);
}

function standIn(name: string): string {
  if (/storage\.class$/.test(name)) return 'storageClassName: <unknown>';
  if (/label|annotation|pullSecrets/i.test(name)) return 'kvlint/unknown: <unknown>';
  if (/(?:deployment|statefulset|daemonset).*apiVersion/i.test(name)) return 'apps/v1';
  return /job.*apiVersion/i.test(name) ? 'batch/v1' : `<${name}>`;
}

const SENTINEL =
  /(?:change|replace|override|set|fill|update)[-_ ]?(?:me|this|it|per|by|in)\b|(?:change|replace|override|set|fill)_|todo|fixme|placeholder|must.?(?:be)?.?set|not.?set|to.be.|^your[-_]|^(?:x{3,}|tbd|required|unset|undefined|\?+)$/i;

const isBlank = (value: Json) =>
  value === '' ||
  value === null ||
  (typeof value === 'string' && (SENTINEL.test(value) || /^[A-Z]+(?:_[A-Z]+)+$/.test(value)));

/** Marks as unknown each field that a chart's defaults leave blank, or fill with a word that asks to be replaced. */
export function withoutBlanks(resources: readonly Resource[], values: Json): Resource[] {
  // Finding where a field comes from is costly, and few hold such a value.
  const blanks = new Set<Json>(['', null]);
  eachScalar(values, (value) => isBlank(value) && blanks.add(value));
  return resources.map((resource) => {
    const unknownFields = [...(resource.unknownFields ?? []), ...requiredButUnprinted(resource)];
    eachScalar(resource.value, (value, path) => {
      const isVariableName = path.at(-3) === 'env' && path.at(-1) === 'name';
      if (blanks.has(value) && !isVariableName && /[\\/]values\.yaml$/.test(fileOf(fieldOf(resource, ...path))))
        unknownFields.push([...path]);
    });
    return unknownFields.length > 0 ? { ...resource, unknownFields } : resource;
  });
}

function eachScalar(value: Json, visit: (value: Json, path: FieldPath) => void, path: Key[] = []): void {
  if (typeof value !== 'object' || value === null) visit(value, path);
  else
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      path.push(key);
      eachScalar((value as JsonObject)[key] as Json, visit, path);
      path.pop();
    }
}

/** Each row holds fields of a spec, of which one must be set. */
const REQUIRED = new Map([
  ['PersistentVolumeClaim', [['accessModes'], ['resources.requests.storage']]],
  ['PersistentVolume', [['accessModes'], ['capacity.storage'], ['csi', 'nfs', 'hostPath', 'local']]],
]);

/** A field that the object needs and its template spells out was left out by a condition on a value that is blank. */
function requiredButUnprinted(resource: Resource): FieldPath[] {
  const isSpelt = (path: FieldPath) => new RegExp(`^\\s*${path.at(-1)}:`, 'm').test(resource.origin.document.file.text);
  return (REQUIRED.get(resource.kind) ?? [])
    .map((row) => row.map((path) => ['spec', ...path.split('.')]))
    .filter((row) => !row.some((path) => fieldOf(resource, ...path).isSet))
    .flatMap((row) => row.filter(isSpelt));
}
