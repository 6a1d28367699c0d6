import type { Document } from 'yaml';
import { type FieldPath, type Json, stringAt } from '../data/json.ts';
import type { Locatable, Origin, Span, TextFile } from '../data/origin.ts';
import { LIMITS } from './limits.ts';
import { spanInTree } from './locate.ts';
import { sniffKind } from './sniff.ts';
import { type DuplicateKey, type Parsed, parseTree, parseWithYaml, type SyntaxFault } from './syntax.ts';

/** One YAML or JSON document of a file. It is parsed on first use, and its tree is built only to find a line. */
export class SourceDocument implements Locatable {
  #parsed: Parsed | undefined;
  #tree: Document | undefined;
  #kind: string | undefined | null = null;

  constructor(
    readonly file: TextFile,
    /** Where `text` starts in the file. */
    readonly offset: number,
    readonly text: string,
  ) {}

  /** The top-level `kind`, found without parsing where possible. */
  get kind(): string | undefined {
    if (this.#kind === null) this.#kind = sniffKind(this.text) ?? stringAt(this.value, 'kind');
    return this.#kind;
  }

  /** Null for an empty or broken document. Shared, so never changed in place. */
  get value(): Json {
    return this.#parse().value;
  }

  get fault(): SyntaxFault | undefined {
    return this.#parse().fault;
  }

  get duplicates(): readonly DuplicateKey[] {
    return this.#parse().duplicates;
  }

  get origin(): Origin {
    return { document: this, path: [] };
  }

  /** Its offsets count from the start of `text`. */
  get tree(): Document {
    this.#tree ??= parseTree(this.text);
    return this.#tree;
  }

  locate(path: FieldPath): Span {
    const { start, end } = spanInTree(this.tree, this.text, path);
    return { start: start + this.offset, end: end + this.offset };
  }

  #parse(): Parsed {
    this.#parsed ??= this.text.length > LIMITS.documentCharacters ? TOO_LONG : parseWithYaml(this.text);
    return this.#parsed;
  }
}

const TOO_LONG: Parsed = {
  value: null,
  duplicates: [],
  fault: { kind: 'limit', offset: 0, message: `it is longer than ${LIMITS.documentCharacters / 2 ** 20} MiB` },
};

const SEPARATOR = /^---(?=[ \t\r\n]|$)/gm;
const BLANK = /^(?:\s|#.*(?:\n|$)|---|\.\.\.|%YAML.*(?:\n|$))*$/;

/** Splits at `---` lines before parsing, as kubectl does, so that one broken document hides no other. */
export function splitDocuments(file: TextFile): SourceDocument[] {
  const starts = [0, ...Array.from(file.text.matchAll(SEPARATOR), (match) => match.index)];
  return starts.flatMap((start, index) => {
    const text = file.text.slice(start, starts[index + 1]);
    return text.length < 2000 && BLANK.test(text) ? [] : [new SourceDocument(file, start, text)];
  });
}
