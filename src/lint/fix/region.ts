import { isDeepStrictEqual } from 'node:util';
import { isCollection, isNode, visit } from 'yaml';
import { childOf, type FieldPath, valueAt } from '../core/json.ts';
import type { Origin, TextFile } from '../core/origin.ts';
import { lineEnd, lineStart } from '../core/position.ts';
import { SourceDocument, splitDocuments } from '../source/document.ts';
import { parseWithYaml } from '../source/syntax.ts';
import { SHARED_ANCHOR } from './editor.ts';
import { endOf, startOf } from './layout.ts';
import { CannotFix } from './operation.ts';

/** A stretch of a file that is one document by itself. */
export interface Region {
  readonly file: TextFile;
  readonly offset: number;
  readonly text: string;
  /** Of the origin's value within it. */
  readonly path: FieldPath;
}

const RENDERED = 'it comes from a template, or from text that is not written as YAML there';

/** The text from which an origin's document was read as it stands: a document of a file, or a `|` block inside one. */
export function regionOf({ document, path }: Origin): Region {
  const { file } = document;
  if (document instanceof SourceDocument) {
    if (!file.text.startsWith(document.text, document.offset)) throw new CannotFix(RENDERED);
    refuseGuarded(document);
    return regionOfItem(document, path) ?? { file, offset: document.offset, text: document.text, path };
  }
  const { start } = document.locate(path);
  const outer = splitDocuments(file).findLast(({ offset }) => offset <= start);
  const region = outer && !outer.fault ? regionInBlock(outer, start) : undefined;
  if (!outer || !region || !isDeepStrictEqual(parseWithYaml(region.text).value, document.value))
    throw new CannotFix(RENDERED);
  refuseGuarded(outer);
  return { ...region, path };
}

/** An edit reads its region several times, which for a whole `List` would be quadratic. */
function regionOfItem({ file, offset, text, tree, value }: SourceDocument, path: FieldPath): Region | undefined {
  const [key, index, ...rest] = path;
  const item = key === 'items' && rest.length > 0 ? tree.getIn([key, index]) : undefined;
  if (!isCollection(item)) return undefined;
  const [first, last] = [startOf(item), endOf(item, text)];
  const [start, end] = item.flow ? [first, last] : [lineStart(text, first), lineEnd(text, last)];
  const [own, head] = [text.slice(start, end), item.flow ? [] : [0]];
  const isApart =
    !/(?:^|[\s[{,])&[^\s&]/.test(own) &&
    isDeepStrictEqual(valueAt(parseWithYaml(own).value, head), valueAt(value, path.slice(0, 2)));
  return isApart ? { file, offset: offset + start, text: own, path: [...head, ...rest] } : undefined;
}

function refuseGuarded({ value, kind }: SourceDocument): void {
  if (childOf(value, 'sops') !== undefined) throw new CannotFix('SOPS would no longer accept the file');
  if (kind === 'Secret') throw new CannotFix('it lies in a Secret');
}

/** The lines of a literal block are YAML as they stand, only indented. */
function regionInBlock(
  { file, offset, text, tree }: SourceDocument,
  position: number,
): Omit<Region, 'path'> | undefined {
  const aliased = new Set<string | undefined>();
  let block: { start: number; end: number; anchors: (string | undefined)[] } | undefined;
  visit(tree, {
    Alias: (_, { source }) => void aliased.add(source),
    Scalar(_, node, ancestors) {
      const [start = 0, end = 0] = node.range ?? [];
      if (node.type !== 'BLOCK_LITERAL' || position < offset + start || position >= offset + end) return;
      const anchors = [...ancestors, node].map((each) => (isNode(each) ? each.anchor : undefined));
      block = { start: text.indexOf('\n', start) + 1, end, anchors };
    },
  });
  if (!block) return undefined;
  if (block.anchors.some((anchor) => aliased.has(anchor))) throw new CannotFix(SHARED_ANCHOR);
  let start = offset + block.start;
  for (const part of text.slice(block.start, block.end).split(/(^ *---[ \t]*\r?\n)/m)) {
    if (position >= start && position < start + part.length) return { file, offset: start, text: part };
    start += part.length;
  }
  return undefined;
}
