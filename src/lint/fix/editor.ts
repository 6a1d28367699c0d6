import { isDeepStrictEqual } from 'node:util';
import {
  CST,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { type FieldPath, type Json, valueAt } from '../core/json.ts';
import { lineEnd, lineStart } from '../core/position.ts';
import { findInTree, type TreePlace } from '../source/locate.ts';
import { parseTree, parseWithYaml } from '../source/syntax.ts';
import { afterColon, dashOf, endOf, isBlank, marginAt, opensLine, startOf } from './layout.ts';
import { CannotFix, type Operation, outcomeOf } from './operation.ts';
import { needsLines, type Style, spellBlock, spellInline, spellText, styleOf } from './spelling.ts';
import { type Splice, spliced } from './splice.ts';

export const SHARED_ANCHOR = 'the value is shared through a YAML anchor';
const UNUSUAL = 'it is written in a form that cannot be edited safely';

/**
 * One YAML or JSON document with the operation made and all other text as it was. The result is read again and must
 * mean just what was intended, which also rules out a change that an anchor would carry elsewhere.
 */
export function editDocument(text: string, operation: Operation, newline: string): string {
  const { value, fault } = parseWithYaml(text);
  if (fault) throw new CannotFix(UNUSUAL);
  const intended = outcomeOf(value, operation);
  const edited = spliced(
    text,
    new Editor(text, parseTree(text), styleOf(text, newline), intended).splicesFor(operation),
  );
  const result = parseWithYaml(edited);
  const before = tokensOf(text);
  if (result.fault || !isDeepStrictEqual(result.value, intended)) {
    throw new CannotFix(before.some((token) => CST.tokenType(token) === 'alias') ? SHARED_ANCHOR : UNUSUAL);
  }
  const comments = (tokens: string[]) => tokens.filter((token) => CST.tokenType(token) === 'comment').length;
  if (comments(tokensOf(edited)) < comments(before)) throw new CannotFix('it would delete a comment');
  return edited;
}

/** Without scalars, whose text could pass for anything. */
function tokensOf(text: string): string[] {
  return [...new Lexer().lex(text)].filter((_, index, all) => all[index - 1] !== CST.SCALAR);
}

type Collection = YAMLMap | YAMLSeq;

class Editor {
  constructor(
    private readonly text: string,
    private readonly tree: Document,
    private readonly style: Style,
    private readonly intended: Json,
  ) {}

  splicesFor(operation: Operation): Splice[] {
    const { path } = operation;
    const place = findInTree(this.tree, path);
    const { node, key, depth } = place;
    if (operation.type === 'rename') {
      return [
        { start: startOf(key), end: endOf(key, this.text), text: spellText(operation.key, this.style, key?.type) },
      ];
    }
    if (operation.type === 'remove') return [this.#remove(path, place)];
    if (isAlias(node)) throw new CannotFix(SHARED_ANCHOR);
    const [missing] = path.slice(depth);
    if (isMap(node) && missing !== undefined)
      return this.#add(node, { [missing]: this.#intendedAt(path.slice(0, depth + 1)) });
    if (isSeq(node) && operation.type === 'append') return this.#add(node, [operation.value]);
    return [this.#replace(path.slice(0, depth))];
  }

  #intendedAt(path: FieldPath): Json {
    return valueAt(this.intended, path) ?? null;
  }

  #parentOf(path: FieldPath): Collection {
    const { node } = findInTree(this.tree, path.slice(0, -1));
    if (!isCollection(node) || path.length === 0) throw new CannotFix(isAlias(node) ? SHARED_ANCHOR : UNUSUAL);
    return node;
  }

  #linesAt(offset: number, margin: string, lines: readonly string[]): Splice {
    const end = lineEnd(this.text, offset);
    return { start: end, end, text: lines.map((line) => this.style.newline + margin + line).join('') };
  }

  #replace(path: FieldPath): Splice {
    const { text, style } = this;
    const { node, key } = findInTree(this.tree, path);
    const value = this.#intendedAt(path);
    const inline = spellInline(value, style, isScalar(node) ? node.type : undefined);
    if (key && isBlank(node)) {
      const colon = afterColon(key, text);
      if (this.#parentOf(path).flow || !needsLines(value)) return { start: colon, end: colon, text: ` ${inline}` };
      return this.#linesAt(colon, marginAt(text, startOf(key)) + style.step, spellBlock(value, style));
    }
    const end = endOf(node, text);
    const isBelowKey = key && isCollection(node) && !node.flow;
    return isBelowKey
      ? { start: afterColon(key, text), end, text: ` ${inline}` }
      : { start: startOf(node), end, text: inline };
  }

  /** `addition` is a mapping or a list with the one new entry. */
  #add(collection: Collection, addition: Json): Splice[] {
    const { text, style } = this;
    const last = collection.items.at(-1);
    const end = endOf(last, text);
    if (!collection.flow) {
      const column = isPair(last) ? startOf(last) : dashOf(last, text);
      return [this.#linesAt(end, marginAt(text, column), spellBlock(addition, style))];
    }
    const entry = spellInline(addition, style).slice(1, -1);
    if (last === undefined) return [{ start: startOf(collection) + 1, end: startOf(collection) + 1, text: entry }];
    const rest = text.slice(end, lineEnd(text, end));
    if (!opensLine(text, startOf(last)) || !/^\s*,?\s*(?:#.*)?$/.test(rest))
      return [{ start: end, end, text: `, ${entry.trim()}` }];
    const hasComma = /^\s*,/.test(rest);
    const line = this.#linesAt(end, marginAt(text, startOf(last)), [entry.trim() + (hasComma ? ',' : '')]);
    return hasComma ? [line] : [{ start: end, end, text: ',' }, line];
  }

  #remove(path: FieldPath, { node, key }: TreePlace): Splice {
    const { text } = this;
    const parent = this.#parentOf(path);
    const entries: readonly unknown[] = parent.items;
    const index = entries.findIndex((entry) => (isPair(entry) ? entry.key === key : entry === node));
    if (index < 0) throw new CannotFix(SHARED_ANCHOR);
    if (entries.length === 1) return this.#replace(path.slice(0, -1));
    const openingOf = (entry: unknown) => (parent.flow || isPair(entry) ? startOf(entry) : dashOf(entry, text));
    const [start, end] = [openingOf(entries[index]), endOf(entries[index], text)];
    const next = entries[index + 1];
    if (parent.flow && next === undefined) return { start: endOf(entries[index - 1], text), end, text: '' };
    if (parent.flow || !opensLine(text, start)) return { start, end: openingOf(next), text: '' };
    const rest = text.slice(end, lineEnd(text, end));
    if (rest.trim() !== '') return { start, end: end + rest.length - rest.trimStart().length, text: '' };
    const following = text.indexOf('\n', end) + 1;
    // The last line of a file may have no line break to take along, so it takes the one before it.
    if (following > 0) return { start: lineStart(text, start), end: following, text: '' };
    return { start: lineStart(text, start) - this.style.newline.length, end: text.length, text: '' };
  }
}
