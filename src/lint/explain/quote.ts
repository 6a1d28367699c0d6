import { HIDDEN } from '../core/credentials.ts';
import { COMMONPLACE, wordsOf } from './words.ts';

// Too short to be a secret: a count, an exit status, an age or a size.
const FIGURE = /^x?\d{1,3}(?:[hms]\d{0,2}s?|[kmgt]i)?$/;

const tokensOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Each two words that follow each other in some message. */
export function pairsIn(messages: readonly string[]): Set<string> {
  return new Set(messages.map(tokensOf).flatMap((words) => words.map((word, at) => `${word} ${words[at + 1]}`)));
}

/**
 * A pasted message as it may be printed again. Any of it could be a credential, so it keeps only the names of its objects,
 * the words of the symptoms that it matches, and around those everyday words and the catalogue's `pairs`.
 */
export function quoteOf(
  text: string,
  symptoms: readonly string[],
  names: ReadonlySet<string>,
  pairs: ReadonlySet<string>,
): string {
  const matched = new Set(symptoms.flatMap(wordsOf));
  const pieces = text.split(' ').map((piece) => {
    const parts = piece.split(/["'\\/:,()[\]{}]/);
    const tokens = parts.flatMap((part) => (names.has(part) ? [] : tokensOf(part)));
    const isTelling = parts.some((part) => names.has(part)) || wordsOf(piece).some((word) => matched.has(word));
    return { piece, tokens, isTelling };
  });
  const all = pieces.flatMap(({ tokens }) => tokens);
  const isKnown = (token: string, at: number) =>
    FIGURE.test(token) ||
    pairs.has(`${all[at - 1]} ${token}`) ||
    pairs.has(`${token} ${all[at + 1]}`) ||
    (/^[a-z]\w*$/.test(token) && wordsOf(token).every((word) => matched.has(word) || COMMONPLACE.has(word)));

  const runs: (typeof pieces)[] = [[]];
  let position = 0;
  for (const each of pieces) {
    // The value of an option, or a number in several groups.
    const isHarmless =
      !/=.|\d\W\d+\W\d/.test(each.piece) && each.tokens.every((token, at) => isKnown(token, position + at));
    position += each.tokens.length;
    if (isHarmless) runs.at(-1)?.push(each);
    else runs.push([]);
  }
  return runs
    .map((run) => (run.some(({ isTelling }) => isTelling) ? run.map(({ piece }) => piece).join(' ') : ''))
    .filter((shown, at) => shown || at === 0 || at === runs.length - 1)
    .join(` ${HIDDEN} `)
    .trim();
}
