import { isDeepStrictEqual } from 'node:util';
import { isMap, isNode, isScalar, isSeq } from 'yaml';
import { childOf, type FieldPath, isObject, type Json, type Key, setOwn } from '../../core/json.ts';
import { attribute, type Locatable, type Origin, type Sourced, type Span, type TextFile } from '../../core/origin.ts';
import { childAt, itemsOf } from '../../core/sourced.ts';
import { UNKNOWN_TEXT } from '../../core/unresolved.ts';
import { SourceDocument } from '../../source/document.ts';
import { cachePer } from '../../util/collections.ts';
import { type Dialect, evaluate, type Piece, textOfPieces } from './evaluate.ts';
import { TemplateFault } from './parse.ts';
import { NOWHERE } from './value.ts';

/** Fills in a template that is one text among data. An action whose result is not known stays as it is written. */
export function fillText(text: string, data: Json, dialect?: Dialect): string {
  const pieces = tryToEvaluate(text, { value: data, origin: NOWHERE }, dialect);
  if ('fault' in pieces) return text;
  const isOpen = (piece: Piece) => piece.isUndecided || (piece.value && piece.text.includes(UNKNOWN_TEXT));
  return pieces.map((piece) => (isOpen(piece) ? text.slice(piece.span.start, piece.span.end) : piece.text)).join('');
}

export interface TemplateError {
  readonly fault: string;
}

function tryToEvaluate(text: string, data: Sourced, dialect: Dialect | undefined): Piece[] | TemplateError {
  try {
    return evaluate(text, data, dialect);
  } catch (error) {
    if (error instanceof TemplateFault) return { fault: error.message };
    throw error;
  }
}

/** Renders a file, or a part of it, as one YAML document. */
export function renderYaml(
  file: TextFile,
  data: Json,
  dialect?: Dialect,
  part: Span = { start: 0, end: file.text.length },
): RenderedYaml | TemplateError {
  const pieces = tryToEvaluate(file.text.slice(part.start, part.end), { value: data, origin: NOWHERE }, dialect);
  if ('fault' in pieces) return pieces;
  const text = textOfPieces(pieces);
  const printsData = pieces.some(({ value }) => value?.spells || (value && value.origin.document !== NOWHERE.document));
  // Environments often give the same text.
  const output = outputs(file, text, () => new SourceDocument(file, 0, text));
  return output.fault
    ? { fault: 'it gives no valid YAML' }
    : new RenderedYaml(file, part.start, pieces, output, printsData);
}

const outputs = cachePer<TextFile, SourceDocument>();

/** Its fields lead to the data that an action printed, and otherwise to their line of the template. */
export class RenderedYaml implements Locatable, Sourced {
  readonly value: Json;
  readonly origin: Origin = { document: this, path: [] };
  /** Where each piece starts in the output. */
  readonly #starts: number[] = [];

  constructor(
    readonly file: TextFile,
    private readonly offset: number,
    private readonly pieces: readonly Piece[],
    private readonly output: SourceDocument,
    printsData: boolean,
  ) {
    pieces.reduce((start, { text }) => this.#starts.push(start) && start + text.length, 0);
    // What is traced to data is changed in place.
    this.value = printsData ? new SourceDocument(file, 0, output.text).value : output.value;
    if (printsData) this.#trace(output.tree.contents, this.value);
  }

  /** The blocks of the file that were left out because their conditions are not known. */
  get undecided(): Span[] {
    return this.pieces
      .filter(({ isUndecided }) => isUndecided)
      .map(({ span }) => ({ start: this.offset + span.start, end: this.offset + span.end }));
  }

  locate(path: FieldPath): Span {
    const { start, end } = this.output.locate(path);
    const inTemplate = (at: number, side: keyof Span) => {
      const index = this.#indexAt(at);
      const { span = { start: 0, end: 0 }, value } = this.pieces[index] ?? {};
      return this.offset + (value ? span[side] : span.start + at - (this.#starts[index] ?? 0) + Number(side === 'end'));
    };
    const first = inTemplate(start, 'start');
    return { start: first, end: Math.max(first, inTemplate(end - 1, 'end')) };
  }

  #indexAt(at: number): number {
    let [low, high] = [0, this.#starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.#starts[middle] as number) <= at) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #trace(node: unknown, container: Json | undefined): void {
    if (typeof container !== 'object' || container === null) return;
    const children: [key: Key, start: unknown, node: unknown][] = isMap(node)
      ? node.items.map(({ key, value }) => [String(isScalar(key) ? key.value?.toString() : ''), key, value])
      : isSeq(node)
        ? node.items.map((item, index) => [index, item, item])
        : [];
    for (const [key, start, child] of children) {
      const value = childOf(container, key);
      const spelt = this.#printedAt(start)?.spells;
      const candidates: (Pick<Sourced, 'origin'> & { value?: Json | undefined })[] = [
        ...(!spelt ? [] : isObject(container) ? [childAt(spelt, key) ?? spelt] : itemsOf(spelt)),
        ...[this.#printedAt(child)].flatMap((each) => each?.spells ?? each ?? []),
      ];
      const source = candidates.find((each) => isSame(each.value, value) && each.origin.document !== NOWHERE.document);
      if (!source) this.#trace(child, value);
      else {
        attribute(container, key, source.origin);
        // The data's own copy knows who wrote each of its parts.
        if (typeof value === 'object') setOwn(container as Record<string, Json>, String(key), source.value ?? null);
      }
    }
  }

  /** What the action printed in which a node starts. A quote in the template does not count. */
  #printedAt(node: unknown): Piece['value'] {
    if (!isNode(node) || !node.range) return undefined;
    const isQuoted = isScalar(node) && node.type?.startsWith('QUOTE');
    return this.pieces[this.#indexAt(node.range[0] + Number(isQuoted))]?.value;
  }
}

/** Printing and quoting may change a value's type. */
function isSame(source: Json | undefined, read: Json | undefined): boolean {
  if (typeof read === 'object') return isDeepStrictEqual(source, read);
  return typeof source !== 'object' && [`${read}`, `"${read}"`, `'${read}'`].includes(String(source));
}
