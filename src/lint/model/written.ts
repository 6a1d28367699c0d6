import { dirname } from 'node:path';
import type { Field } from '../core/field.ts';
import { holdsText, type Json, valueAt } from '../core/json.ts';
import { fileOf } from '../core/origin.ts';
import { type Resource, writtenFileOf } from '../core/resource.ts';
import { escapeRegExp } from '../core/text.ts';

// How the author wrote and arranged things, which rules may ask although they never see a path or a text.

/** Equal for what is written in one folder, which usually belongs to one application. */
export function folderOf(resource: Resource): string {
  return dirname(writtenFileOf(resource));
}

/** A patch from another folder, such as an overlay's, wrote the field. */
export function isFromOverlay(field: Field): boolean {
  return field.resource.source === 'written' && dirname(fileOf(field)) !== folderOf(field.resource);
}

export function areInOneFile(a: Resource, b: Resource): boolean {
  return fileOf(a) === fileOf(b);
}

/** The model takes null for omitted. */
export function isWrittenAsNull({ origin }: Field): boolean {
  return valueAt(origin.document.value, origin.path) === null;
}

/** A number or a boolean as it is spelt, since `no` must become "no" and 1.10 must not become "1.1". */
export function spellingOf({ origin }: Field): string | undefined {
  const { start, end } = origin.document.locate(origin.path);
  const text = origin.document.file.text.slice(start, end);
  return /^(?:[\d.+-][\w.+-]*|y|n|yes|no|on|off|true|false)$/i.test(text) ? text : undefined;
}

/** Whether any text within the value is exactly the name. */
export function holdsName(value: Json | undefined, name: string): boolean {
  return holdsText(value, new RegExp(`^${escapeRegExp(name)}$`));
}
