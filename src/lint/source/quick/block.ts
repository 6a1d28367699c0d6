import { isObject, type Json, type JsonObject, type Key, setOwn } from '../../core/json.ts';
import { giveUp } from './give-up.ts';
import { Cursor, withoutTrailingSpaces } from './inline.ts';
import { indentOf, lineOf, plainValue } from './line.ts';

const ANCHOR = /&[\w-]+(?= |$)/y;
const ALIAS = /\*[\w-]+/y;
const MERGE_KEY = /(?:!!merge )?<<: +(?=\[? *\*)/y;
const BLOCK_HEADER = /[|>]-?/y;
const START_MARKER = /^---(?: +#.*| *)$/;
const END = -1;
// Far inside the real limits, which the parser of record enforces.
const MAX_DEPTH = 100;
const MAX_JOINED_CHARACTERS = 5000;
const MAX_ALIASED_CHARACTERS = 200_000;

/** A rough count, which may be fooled by quotes: the reading that follows it decides. */
function unclosed(text: string): number {
  return text.replace(/[^[{]+/g, '').length - text.replace(/[^\]}]+/g, '').length;
}

/** A key or an item of a block collection. Those of the outermost have depth 1. */
export interface Entry {
  readonly key: Key;
  readonly depth: number;
  readonly row: number;
}

/** Reads the block style that nearly all manifests are written in, a line at a time. */
export class BlockReader {
  readonly #anchors = new Map<string, { value: Json; size: number } | undefined>();
  readonly #cursor = new Cursor('', 0);
  #row = -1;
  #line = lineOf('');
  /** Of the current line, or END. */
  #indent = END;
  #depth = 0;
  /** Characters read so far, and the part of them that aliases stand for: a bound on the values they add. */
  #size = 0;
  #aliased = 0;

  constructor(
    private readonly lines: readonly string[],
    private readonly onDuplicate: () => void,
    private readonly onEntry?: (entry: Entry) => void,
  ) {}

  read(): Json {
    if (START_MARKER.test(this.lines[0] ?? '')) this.#row++;
    this.#nextLine();
    if (this.#indent === END) return null;
    const value = this.#collection() ?? giveUp();
    return this.#indent === END ? value : giveUp();
  }

  /** Moves to the next line that holds more than a comment. */
  #nextLine(): void {
    for (let text = this.lines[++this.#row]; text !== undefined; text = this.lines[++this.#row]) {
      const line = lineOf(text);
      if (!line.hasContent) continue;
      this.#line = line;
      this.#cursor.line = text;
      this.#cursor.column = line.indent;
      this.#indent = line.indent;
      this.#size += text.length;
      return;
    }
    this.#indent = END;
  }

  /** Undefined unless a mapping or a sequence starts at the cursor. */
  #collection(): Json | undefined {
    const { column } = this.#cursor;
    if (++this.#depth > MAX_DEPTH) giveUp();
    const { key, keyStart, text } = this.#line;
    const isKey = column === keyStart && (key !== undefined || text.includes('<<: '));
    const value = isKey ? this.#mapping(column) : this.#cursor.takeDash() ? this.#sequence(column) : undefined;
    this.#depth--;
    return value;
  }

  #mapping(column: number): JsonObject {
    const object: JsonObject = {};
    // Once a merge has added keys, the object no longer tells which were written.
    let written: Set<string> | undefined;
    do {
      const { key, keyStart, isOpen } = this.#line;
      if (keyStart !== column) giveUp();
      if (key === undefined) {
        if (written || !this.#cursor.take(MERGE_KEY)) giveUp();
        written = new Set(Object.keys(object));
        for (const merged of this.#merged().toReversed()) {
          for (const [name, value] of isObject(merged) ? Object.entries(merged) : giveUp()) setOwn(object, name, value);
        }
        continue;
      }
      if (written ? written.has(key) : Object.hasOwn(object, key)) this.onDuplicate();
      written?.add(key);
      this.onEntry?.({ key, depth: this.#depth, row: this.#row });
      setOwn(object, key, isOpen ? this.#below(column, true) : this.#lineValue(column, true));
    } while (this.#indent === column);
    return this.#indent < column ? object : giveUp();
  }

  /** One alias, or a list of them on one line. */
  #merged(): Json[] {
    const cursor = this.#cursor;
    const isList = cursor.take(/\[ */y) !== undefined;
    const values = [this.#alias()];
    while (isList && cursor.take(/, */y)) values.push(this.#alias());
    if ((isList && !cursor.take(/ *\]/y)) || !cursor.isAtEnd()) giveUp();
    this.#nextLine();
    return values;
  }

  #sequence(column: number): Json[] {
    const items: Json[] = [];
    do {
      const { key, keyStart, scalar } = this.#line;
      const isScalar = key === undefined && scalar !== undefined && keyStart === column + '- '.length;
      this.onEntry?.({ key: items.length, depth: this.#depth, row: this.#row });
      if (isScalar) items.push(this.#lineValue(column, false));
      else items.push((this.#cursor.isAtEnd() ? undefined : this.#collection()) ?? this.#value(column, false));
    } while (this.#indent === column && this.#cursor.takeDash());
    // The copy drops the spare room of a list grown by `push`.
    return this.#indent <= column ? items.slice() : giveUp();
  }

  /** Like `#value`, but mostly the line's own scalar is all there is to it. */
  #lineValue(parent: number, isAfterKey: boolean): Json {
    const line = this.#line;
    const row = this.#row;
    if (line.scalar !== undefined) {
      this.#nextLine();
      if (this.#indent <= parent) return line.scalar;
      // The scalar goes on, so read it again the long way.
      this.#row = row;
      this.#cursor.line = line.text;
    }
    this.#cursor.column = line.keyEnd;
    return this.#value(parent, isAfterKey);
  }

  /** What follows a key or a dash whose column is `parent`. */
  #value(parent: number, isAfterKey: boolean): Json {
    const name = this.#cursor.peek() === '&' ? (this.#cursor.take(ANCHOR) ?? giveUp()).slice(1) : undefined;
    if (name === undefined) return this.#content(parent, isAfterKey);
    if (this.#cursor.peek() === '*') giveUp();
    const before = this.#size - this.#cursor.line.length;
    this.#anchors.set(name, undefined);
    const value = this.#content(parent, isAfterKey);
    this.#anchors.set(name, { value, size: this.#size - before });
    return value;
  }

  #content(parent: number, isAfterKey: boolean): Json {
    return this.#cursor.isAtEnd() ? this.#below(parent, isAfterKey) : this.#rest(parent);
  }

  /** The value that starts on the next line, or null. */
  #below(parent: number, isAfterKey: boolean): Json {
    const { text } = this.#line;
    this.#nextLine();
    if (this.#indent > parent && this.#line.text[this.#indent] === '&' && !text.includes('&'))
      return this.#value(parent, isAfterKey);
    const isFlushList = isAfterKey && this.#indent === parent && this.#line.keyStart > parent;
    if (this.#indent <= parent && !isFlushList) return null;
    return this.#collection() ?? (isFlushList ? giveUp() : this.#rest(parent));
  }

  /** The value that starts at the cursor and is no block collection. */
  #rest(parent: number): Json {
    const value = this.#startedValue(parent);
    if (!this.#cursor.isAtEnd()) giveUp();
    this.#nextLine();
    return value;
  }

  #startedValue(parent: number): Json {
    switch (this.#cursor.peek()) {
      case '[':
      case '{':
        return this.#flow(parent);
      case '"':
      case "'":
        return this.#quoted(parent);
      case '|':
      case '>':
        return this.#blockScalar(parent);
      case '*':
        return this.#alias();
      default:
        return this.#plain(parent);
    }
  }

  #flow(parent: number): Json {
    const cursor = this.#cursor;
    let part = cursor.line;
    let open = unclosed(part);
    while (open > 0) {
      if (part.includes('#')) giveUp();
      part = this.#continuation(parent) ?? giveUp();
      open += unclosed(part);
      cursor.line = `${withoutTrailingSpaces(cursor.line)} ${part}`;
      if (cursor.line.length > MAX_JOINED_CHARACTERS) giveUp();
      this.#row++;
    }
    return cursor.flow();
  }

  #alias(): Json {
    const { value, size } = this.#anchors.get((this.#cursor.take(ALIAS) ?? giveUp()).slice(1)) ?? giveUp();
    this.#size += size;
    this.#aliased += size;
    return this.#aliased > MAX_ALIASED_CHARACTERS ? giveUp() : value;
  }

  /** The next line, if it is indented so as to continue a scalar. */
  #continuation(parent: number): string | undefined {
    const line = this.lines[this.#row + 1] ?? '';
    const indent = indentOf(line);
    return indent > parent && indent < line.length ? line.slice(indent) : undefined;
  }

  #plain(parent: number): Json {
    const { line, column } = this.#cursor;
    const comment = line.indexOf(' #', column);
    let text = withoutTrailingSpaces(comment < 0 ? line.slice(column) : line.slice(column, comment));
    this.#cursor.column = line.length;
    for (let more = this.#continuation(parent); more && more[0] !== '#'; more = this.#continuation(parent)) {
      if (comment >= 0 || more.includes(' #')) giveUp();
      text += ` ${withoutTrailingSpaces(more)}`;
      this.#row++;
    }
    const value = plainValue(text);
    return value === undefined ? giveUp() : value;
  }

  #quoted(parent: number): string {
    const cursor = this.#cursor;
    for (let value = cursor.quoted(); ; value = cursor.quoted()) {
      if (value !== undefined) return value;
      const start = withoutTrailingSpaces(cursor.line);
      // Each further line rereads the scalar, so long ones are left alone.
      if (start.endsWith('\\') || start.length > MAX_JOINED_CHARACTERS) giveUp();
      cursor.line = `${start} ${this.#continuation(parent) ?? giveUp()}`;
      this.#row++;
    }
  }

  #blockScalar(parent: number): string {
    const header = this.#cursor.take(BLOCK_HEADER) ?? giveUp();
    const first = this.#continuation(parent) ?? giveUp();
    const indent = (this.lines[this.#row + 1]?.length ?? 0) - first.length;
    const content: string[] = [];
    for (let line = this.lines[this.#row + 1]; line !== undefined; line = this.lines[++this.#row + 1]) {
      const spaces = indentOf(line);
      if (spaces < indent && spaces < line.length) break;
      if (line.length > indent && line.trim() === '') giveUp();
      content.push(line.slice(indent));
    }
    while (content.at(-1) === '') content.pop();
    const isFolded = header[0] === '>';
    if (isFolded && content.some((line) => /^(?:\s|$)/.test(line))) giveUp();
    return content.join(isFolded ? ' ' : '\n') + (header[1] === '-' ? '' : '\n');
  }
}
