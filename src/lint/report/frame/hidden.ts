import { disclosureOf, isFreeForm } from '../../catalog/disclosure.ts';
import { credentialsIn } from '../../core/credentials.ts';
import type { Span, TextFile } from '../../core/origin.ts';
import { pathOf, type Token, tokensOn } from './tokens.ts';

export interface Hidden {
  /** Sorted and apart. */
  readonly spans: readonly Span[];
  /** It is among the spans, less what it says to kvlint if that is the subject. */
  readonly comment: Span | undefined;
}

/** Up to its reason, which is free text. */
const DIRECTIVE = /^#+\s*kvlint-[\w-]+[ \t]*[\w-]*(?:,\s*[\w-]+)*:?\s*/;
const NAME = /^["']?(?:[\w./-]+|<<)["']?$/;

/** All of a line that is not known to be harmless. `isSubject` picks what a rule reports on. */
export function hiddenOn(file: TextFile, line: number, isSubject: (token: Token) => boolean = () => false): Hidden {
  const tokens = tokensOn(file, line);
  const textOf = ({ start, end }: Span) => file.text.slice(start, end);

  function hiddenIn(token: Token, index: number): Span[] {
    const { role, scope } = token;
    const [text, next] = [textOf(token), tokens[index + 1]];
    if (role === 'comment') {
      const start = token.start + ((isSubject(token) && DIRECTIVE.exec(text)?.[0].length) || 0);
      return start < token.end ? [{ start, end: token.end }] : [];
    }
    // An anchor or a tag goes with its value. Alone, it may be a password that starts with `&` or `!`.
    if (role === 'other') return next?.role === 'value' && hiddenIn(next, index + 1).length === 0 ? [] : [token];
    const path = pathOf(scope);
    if (role === 'key') {
      const isOfSubject = isSubject(token) || (next?.role === 'value' && isSubject(next));
      return NAME.test(text) && (isOfSubject || !(scope?.isText || isFreeForm(path))) ? [] : [token];
    }
    const quotes = Number(/^(["']).*\1$/s.test(text));
    const value = text.slice(quotes, text.length - quotes);
    const kind = scope?.isText && !isSubject(token) ? undefined : disclosureOf(path, value, isSubject(token));
    if (!kind) return [token];
    const offset = token.start + quotes;
    return credentialsIn(value, kind).map(({ start, end }) => ({ start: offset + start, end: offset + end }));
  }

  // Neighbours are hidden as one, which shows less of their shape and is easier to read.
  const spans: Span[] = [];
  for (const { start, end } of tokens.flatMap(hiddenIn)) {
    const last = spans.at(-1);
    if (last && file.text[start] !== '#' && /^[\s,:]*$/.test(file.text.slice(last.end, start))) last.end = end;
    else spans.push({ start, end });
  }
  return { spans, comment: tokens.find(({ role }) => role === 'comment') };
}
