import { type Json, type JsonObject, setOwn } from '../../core/json.ts';
import { resolvePlain } from '../scalars.ts';
import { giveUp } from './give-up.ts';

const KEY = /(?:[\w./][\w./-]{0,500}|"[^"\\\t]{0,500}"|'[^'\t]{0,500}'):(?= |$)/y;
const SINGLE_QUOTED = /'[^'\t]*(?:''[^'\t]*)*'(?!')/y;
const DOUBLE_QUOTED = /"[^"\\\t]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\t]*)*"/y;
const FLOW_PLAIN = /(?:[\w./~+(]|-\w|--)(?:[^,[\]{}#:\t]|:(?=[\w/]))*/y;
const MAX_FLOW_DEPTH = 20;

/** Reads keys, quoted scalars and flow collections within one line. */
export class Cursor {
  constructor(
    public line: string,
    public column: number,
  ) {}

  /** The character after any spaces, which are passed over. */
  peek(): string | undefined {
    const { line } = this;
    while (this.column < line.length && line.charCodeAt(this.column) === 32) this.column++;
    return this.column < line.length ? line[this.column] : undefined;
  }

  /** Whether only spaces or a comment are left. */
  isAtEnd(): boolean {
    const next = this.peek();
    return next === undefined || (next === '#' && this.line[this.column - 1] === ' ');
  }

  /** Passes the dash of a list item, if one is here. */
  takeDash(): boolean {
    const { line, column } = this;
    const isDash = line[column] === '-' && (column + 1 === line.length || line[column + 1] === ' ');
    if (isDash) this.column++;
    return isDash;
  }

  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.column;
    if (!pattern.test(this.line)) return undefined;
    const text = this.line.slice(this.column, pattern.lastIndex);
    this.column = pattern.lastIndex;
    return text;
  }

  key(): string | undefined {
    const text = this.take(KEY);
    if (text === undefined) return undefined;
    return text[0] === '"' || text[0] === "'" ? text.slice(1, -2) : String(resolvePlain(text.slice(0, -1)));
  }

  /** Undefined unless a quoted scalar starts here and ends on this line. */
  quoted(): string | undefined {
    if (this.peek() === "'") return this.take(SINGLE_QUOTED)?.slice(1, -1).replaceAll("''", "'");
    const text = this.take(DOUBLE_QUOTED);
    return text?.includes('\\') ? JSON.parse(text) : text?.slice(1, -1);
  }

  flow(depth = 0): Json {
    const first = this.peek();
    if (first === '"' || first === "'") return this.quoted() ?? giveUp();
    if (first !== '[' && first !== '{') return resolvePlain(withoutTrailingSpaces(this.take(FLOW_PLAIN) ?? giveUp()));
    if (depth > MAX_FLOW_DEPTH) giveUp();
    const collection: Json[] | JsonObject = first === '[' ? [] : {};
    const closing = first === '[' ? ']' : '}';
    this.column++;
    while (this.peek() !== closing) {
      if (Array.isArray(collection)) collection.push(this.flow(depth + 1));
      else addEntry(collection, this.key() ?? giveUp(), this.flow(depth + 1));
      if (this.peek() === ',') this.column++;
      else if (this.peek() !== closing) giveUp();
    }
    this.column++;
    return collection;
  }
}

/** Duplicate keys are left to the parser of record, which notes them. */
export function addEntry(object: JsonObject, key: string, value: Json): void {
  if (Object.hasOwn(object, key)) giveUp();
  setOwn(object, key, value);
}

/** Unlike trimEnd, keeps no-break spaces, which are content in YAML. */
export function withoutTrailingSpaces(text: string): string {
  let end = text.length;
  while (text.charCodeAt(end - 1) === 32) end--;
  return end === text.length ? text : text.slice(0, end);
}
