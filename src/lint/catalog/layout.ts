import { type Vocabulary, data as vocabulary } from '../../generated/catalog/layout.ts';
import { recent } from '../util/collections.ts';

export type Meaning = keyof Vocabulary;

const plain = recent((name) => name.toLowerCase().replace(/[-_. ]/g, ''));
const names = new Map(Object.entries(vocabulary).map(([meaning, list]) => [meaning, new Set(list.map(plain))]));

/** Whether a name, as a whole, has one of these meanings. */
export function means(name: string, ...meanings: Meaning[]): boolean {
  const key = plain(name);
  return meanings.some((meaning) => names.get(meaning)?.has(key));
}

export function wordsOf(name: string): string[] {
  return name.split(/[-_. ]|(?<=[a-z])(?=[A-Z])/);
}

/** Whether one of a name's words has one of these meanings. */
export function hasWord(name: string, ...meanings: Meaning[]): boolean {
  return wordsOf(name).some((word) => means(word, ...meanings));
}
