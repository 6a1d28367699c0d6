import { Field, fieldOf } from '../../core/field.ts';
import { childOf, type FieldPath, type Json, valueAt } from '../../core/json.ts';
import { DEFINITION } from '../../core/kinds.ts';
import { type Sourced, withValueAt } from '../../core/origin.ts';
import { asResource, type Resource, withValue } from '../../core/resource.ts';
import { itemsOf, setField, sourcedAt } from '../../core/sourced.ts';
import { textOf } from '../../core/text.ts';
import { resolvePlain } from '../../source/scalars.ts';
import { isExact, isWhole, obscure, type Step, transform } from './accumulation.ts';
import { reportNoField, reportUnmatched } from './patch-problems.ts';
import { documentsAt } from './patches.ts';
import { exactTarget } from './select.ts';

/** Applies an item of `replacements`, which may name a file of them. */
export function applyReplacements(item: Field, step: Step): void {
  if (!item.at('path').isSet) {
    applyReplacement(item, step);
    return;
  }
  const documents = documentsAt(item.at('path'), step);
  if (typeof documents === 'string') {
    obscure(step, item, documents);
    return;
  }
  for (const { value, origin } of documents.flatMap((each) => (Array.isArray(each.value) ? itemsOf(each) : each))) {
    applyReplacement(fieldOf(asResource(value, origin, 'Replacement')), step);
  }
}

function applyReplacement(replacement: Field, step: Step): void {
  const source = sourceOf(replacement, step);
  for (const target of replacement.at('targets').items()) {
    if (!target.at('select').isSet) continue;
    const selects = exactTarget(target.at('select'));
    const rejects = target.at('reject').items().map(exactTarget);
    const paths = target.at('fieldPaths').isSet ? target.at('fieldPaths').items() : [target.at('fieldPaths')];
    transform(step, (resource, entry) =>
      selects(entry) && !rejects.some((isRejected) => isRejected(entry))
        ? paths.reduce((result, path) => {
            const written = write(result, textOf(path) ?? 'metadata.name', source, target.at('options'));
            if (!written && isExact(entry) && isPlainPath(path)) reportNoField(path, resource, step);
            return written ?? result;
          }, resource)
        : resource,
    );
  }
}

/** A source that cannot be read gives an unresolved value, and so does one that may not be printed. */
function sourceOf(replacement: Field, step: Step): Sourced {
  const { built } = step;
  if (replacement.at('sourceValue').isSet) return sourcedAt(replacement.at('sourceValue'));
  const source = replacement.at('source');
  const path = textOf(source.at('fieldPath')) || 'metadata.name';
  const holder = built.entries.find(exactTarget(source));
  const field = holder && !holder.obscured ? fieldAt(holder.resource, path) : undefined;
  if (!holder && source.isSet && isWhole(built) && !source.isPartlyUnknown && source.at('kind').value !== DEFINITION) {
    const details = { symptom: 'nothing selected by ...', name: textOf(source.at('name')) };
    reportUnmatched(source, 'the source of a replacement matches no object', step, details);
  }
  if (holder && !field && isExact(holder) && isPlainPath(source.at('fieldPath')))
    reportNoField(source.at('fieldPath'), holder.resource, step);
  const isSecret = holder?.resource.kind === 'Secret' && /^(?:data|stringData)\b/.test(path);
  if (!field?.isSet || isSecret) return { value: `$(${path})`, origin: source.origin };
  const delimiter = textOf(source.at('options', 'delimiter'));
  if (!delimiter || field.isUnknown) return sourcedAt(field);
  const part = textOf(field)?.split(delimiter)[source.at('options', 'index').number() ?? 0];
  return { value: part ?? `$(${path})`, origin: field.origin };
}

export function fieldAt(resource: Resource, dotted: string): Field | undefined {
  const [path] = match(resource, dotted, false).paths;
  return path && new Field(resource, path);
}

/** Kustomize also matches items by regular expression, and looks into YAML and JSON that a string holds. */
function isPlainPath(path: Field): boolean {
  return /^(?!data\.[^.]+\.)[\w.-]+$/.test(textOf(path) ?? '');
}

/** Undefined when there is no such field. */
function write(original: Resource, dotted: string, source: Sourced, options: Field): Resource | undefined {
  const { resource, paths } = match(original, dotted, options.at('create').value === true);
  if (paths.length === 0) return undefined;
  return paths.reduce((result, path) => {
    const value = replaced(valueAt(result.value, path), source, options);
    return setField(result, path, value, source.origin);
  }, resource);
}

function replaced(old: Json | undefined, source: Sourced, options: Field): Json {
  const given = textOf(source);
  if (given === undefined) return source.value;
  const delimiter = textOf(options.at('delimiter'));
  let text = given;
  if (delimiter) {
    const parts = (textOf({ value: old }) ?? '').split(delimiter);
    const index = options.at('index').number() ?? 0;
    if (index < 0) parts.unshift(given);
    else parts[Math.min(index, parts.length)] = given;
    text = parts.join(delimiter);
  }
  // The field keeps its type.
  return typeof old === 'string' || text === '' ? text : resolvePlain(text);
}

/** The fields that a path such as `spec.volumes.[name=data].emptyDir` means, and the resource with any items it creates. */
function match(original: Resource, dotted: string, create: boolean): { resource: Resource; paths: FieldPath[] } {
  let resource = original;
  let paths: FieldPath[] = [[]];
  for (const segment of segmentsOf(dotted)) {
    paths = paths.flatMap((path): FieldPath[] => {
      const value = valueAt(resource.value, path);
      const [, key, wanted] = /^\[([^=]*)=(.*)\]$/.exec(segment) ?? [];
      const isItem = key !== undefined || segment === '*' || (/^\d+$/.test(segment) && Array.isArray(value ?? []));
      if (!isItem) {
        const name = segment.replace(/^\[(.*)\]$/, '$1');
        const canHold = value === undefined || (typeof value === 'object' && !Array.isArray(value));
        return (create && canHold) || childOf(value, name) !== undefined ? [[...path, name]] : [];
      }
      const items = Array.isArray(value) ? value : [];
      const selects = (item: Json, index: number) =>
        key === undefined
          ? segment === '*' || index === Number(segment)
          : textOf({ value: key ? childOf(item, key) : item }) === wanted;
      const found = items.flatMap((item, index) => (selects(item, index) ? [[...path, index]] : []));
      if (found.length > 0 || !create || !(key || Number(segment) === items.length)) return found;
      const added = [...path, items.length];
      if (key) resource = withValue(resource, withValueAt(resource.value, [...added, key], wanted ?? ''));
      return [added];
    });
  }
  return { resource, paths: paths.filter((path) => path.length > 0) };
}

function segmentsOf(dotted: string): string[] {
  const segments = dotted.replace(/(\w)\[(\d+)\]/g, '$1.$2').match(/\[[^\]]*\]|(?:\\\.|[^.])+/g) ?? [];
  return segments.slice(0, 100).map((segment) => segment.replaceAll('\\.', '.'));
}
