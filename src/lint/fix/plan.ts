import { isDeepStrictEqual } from 'node:util';
import { isHarmless } from '../catalog/disclosure.ts';
import type { Field } from '../core/field.ts';
import { type FieldPath, valueAt } from '../core/json.ts';
import type { Origin, TextFile } from '../core/origin.ts';
import { isGenerated } from '../core/resource.ts';
import { isUnresolved } from '../core/unresolved.ts';
import type { Edit } from '../engine/rule.ts';
import { groupBy, uniqueBy } from '../util/collections.ts';
import { harmsClaim } from './claims.ts';
import { editDocument } from './editor.ts';
import { CannotFix, type Operation } from './operation.ts';
import { type Region, regionOf } from './region.ts';
import { type Splice, spliceBetween } from './splice.ts';

export interface FileSplice extends Splice {
  readonly file: TextFile;
  /** It changes a value that may not be printed. */
  readonly isSecret?: boolean;
}

interface PlannedEdit {
  readonly region: Region;
  readonly operation: Operation;
  readonly field: Field;
}

/** The changes of text that make a fix's edits, in the files that wrote the values. Throws a `CannotFix`. */
export function planEdits(edits: readonly Edit[]): FileSplice[] {
  const keyOf = ({ region }: PlannedEdit) => `${region.file.path}:${region.offset}`;
  // Targets that share a file ask for the same edit.
  const steps = uniqueBy(edits.map(planEdit), (step) => keyOf(step) + JSON.stringify(step.operation));
  return [...groupBy(steps, keyOf).values()].flatMap((own) => (own[0] ? [spliceFor(own[0].region, own)] : []));
}

function spliceFor({ file, offset, text }: Region, steps: readonly PlannedEdit[]): FileSplice {
  const newline = (text.includes('\n') ? text : file.text).includes('\r\n') ? '\r\n' : '\n';
  // Removing an item renumbers those after it, so removals come last and from the end.
  const rank = ({ type, path }: Operation) => (type === 'remove' ? 1 / (1 + (Number(path.at(-1)) || 0)) : 0);
  const operations = steps.map(({ operation }) => operation).sort((a, b) => rank(a) - rank(b));
  const edited = operations.reduce((current, operation) => editDocument(current, operation, newline), text);
  return {
    file,
    isSecret: !steps.every(({ field }) => isHarmless(field)),
    ...spliceBetween(text, edited, offset),
  };
}

function planEdit(edit: Edit): PlannedEdit {
  const field = fieldIn(edit);
  const { origin } = field;
  const reason = reasonAgainst(edit, field, origin);
  if (reason) throw new CannotFix(reason);
  const region = regionOf(origin);
  return { region, operation: operationOf(edit, region.path), field };
}

/** Why the text at the origin does not simply stand for the field. */
function reasonAgainst(edit: Edit, field: Field, origin: Origin): string | undefined {
  const { resource, path } = field;
  const written = valueAt(origin.document.value, origin.path);
  const isLiteral = written !== undefined && isDeepStrictEqual(written, field.value);
  if (resource.source === 'snapshot') return 'the object is only in the cluster snapshot';
  if ((isVariable(origin) && !isLiteral) || (origin.replaces && isVariable(origin.replaces))) {
    return 'the value comes from a variable';
  }
  // What a chart or an operator builds has another shape than its source, so only a copied value can be changed.
  if (isGenerated(resource) && !('set' in edit && isLiteral)) {
    return 'a chart or an operator makes that field';
  }
  const losesValue = ('set' in edit || 'remove' in edit) && field.isSet && written !== null;
  if ((losesValue && !isLiteral) || ('rename' in edit && origin.path.at(-1) !== path.at(-1))) {
    return 'the value is put together from several places';
  }
  const isHarmful = valueAt(resource.value, path) !== undefined && harmsClaim(field, operationOf(edit, path));
  return isHarmful ? 'it would delete, rename or shrink a PVC' : undefined;
}

function isVariable({ document, path }: Origin): boolean {
  return path.some((_, index) => isUnresolved(valueAt(document.value, path.slice(0, index + 1))));
}

export function fieldIn(edit: Edit): Field {
  return 'set' in edit ? edit.set : 'remove' in edit ? edit.remove : 'rename' in edit ? edit.rename : edit.append;
}

function operationOf(edit: Edit, path: FieldPath): Operation {
  if ('set' in edit) return { type: 'set', path, value: edit.to };
  if ('append' in edit) return { type: 'append', path, value: edit.item };
  return 'rename' in edit ? { type: 'rename', path, key: edit.to } : { type: 'remove', path };
}
