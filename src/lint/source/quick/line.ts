import type { Json } from '../../core/json.ts';
import { recent } from '../../util/collections.ts';
import { resolvePlain } from '../scalars.ts';
import { Cursor, withoutTrailingSpaces } from './inline.ts';

/** What a line says by itself. */
export interface Line {
  readonly text: string;
  readonly indent: number;
  /** It holds more than a comment. */
  readonly hasContent: boolean;
  /** The key that follows the indentation and any dashes, and where it starts and ends. */
  readonly key: string | undefined;
  readonly keyStart: number;
  readonly keyEnd: number;
  /** The scalar that fills the line after its key or dashes, if one does. A later line may still continue it. */
  readonly scalar: Json | undefined;
  /** Nothing follows the key, so its value starts on a later line. */
  readonly isOpen: boolean;
}

const DASHES = /(?:-(?: +|$))+/y;
const LOOSE_KEY = /(?:[\w$]|-\w)[^:#\t]{0,500}:(?= |$)/y;
const INDICATOR = /^(?:[?,[\]{}#&*!|>'"%@`]|-(?: |$)|:(?!\w))/;
const NOT_PLAIN = /:(?: |$)|\t/;

export function indentOf(text: string): number {
  let indent = 0;
  while (indent < text.length && text.charCodeAt(indent) === 32) indent++;
  return indent;
}

/** Undefined unless the text is certainly one plain scalar. */
export function plainValue(text: string): Json | undefined {
  return INDICATOR.test(text) || NOT_PLAIN.test(text) ? undefined : resolvePlain(text);
}

// Most lines of a repository recur. Remembering them saves reading each again, and a copy of its value.
export const lineOf = recent(readLine);

function readLine(text: string): Line {
  const indent = indentOf(text);
  const cursor = new Cursor(text, indent);
  if (text[indent] === '-') cursor.take(DASHES);
  const keyStart = cursor.column;
  const key = cursor.key() ?? looseKey(cursor);
  const keyEnd = cursor.column;
  const hasContent = indent < text.length && text[indent] !== '#';
  const isOpen = keyEnd === text.length;
  const scalar = keyEnd === indent || isOpen ? undefined : scalarAt(cursor);
  return { text, indent, hasContent, key, keyStart, keyEnd, scalar, isOpen };
}

function looseKey(cursor: Cursor): string | undefined {
  const text = cursor.take(LOOSE_KEY);
  return text && String(resolvePlain(withoutTrailingSpaces(text.slice(0, -1))));
}

function scalarAt(cursor: Cursor): Json | undefined {
  const first = cursor.peek();
  if (first === '"' || first === "'") {
    const value = cursor.quoted();
    return cursor.isAtEnd() ? value : undefined;
  }
  const rest = cursor.line.slice(cursor.column);
  return first === undefined || rest.includes(' #') ? undefined : plainValue(withoutTrailingSpaces(rest));
}
