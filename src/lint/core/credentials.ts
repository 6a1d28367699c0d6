import { data as harmless } from '../../generated/catalog/disclosure.ts';
import type { Span } from './origin.ts';

export const HIDDEN = '<hidden>';

const anyOf = (names: readonly string[]) => `-{0,2}(?:${names.join('|').replaceAll('_', '[_-]')})`;
const OPTION = `${anyOf(harmless.options)}(?:=| +)[^\\s,;&@=]+`;
const FLAG = anyOf(harmless.flags.map((name) => `(?:no)?${name}`));
// A password may hold any separator, so what is not known runs on to the next option that is.
const REST = `.+?(?=[,;& ]${anyOf(harmless.options)}=|$)`;
const KNOWN = `(?:${OPTION}|${FLAG})(?![^\\s,;&])`;

/** Each pattern steps over what is harmless, and captures what is not. */
const SYNTAX = {
  // Text, which may be an address: its user, its query, and whatever follows a name and an equals sign.
  field: new RegExp(
    String.raw`^(?:[a-z+:]*[/\\]{2})?(.+)@(?!sha\d+:)|(?<![\w.-])${OPTION}|(?:=|\?(?![\w.-]+=))(${REST})`,
    'dgis',
  ),
  options: new RegExp(String.raw`[\s,;]+|${KNOWN}|(?:[\w.-]{1,30}=(?=[^=])|--[\w.-]+ +(?=\S))?(${REST})`, 'dgis'),
};

/** One value of a manifest, or one or more mount options, which may also be written `name value`. */
export type TextKind = keyof typeof SYNTAX;

/** Where a text that may be shown could still hold a credential. Sorted and apart. */
export function credentialsIn(text: string, kind: TextKind = 'field'): Span[] {
  return [...text.matchAll(SYNTAX[kind])]
    .flatMap(({ indices = [] }) => indices.slice(1))
    .flatMap((range) => (range ? { start: range[0], end: range[1] } : []));
}

export function masked(text: string, kind?: TextKind): string {
  return hiding(text, credentialsIn(text, kind));
}

/** The spans must be sorted and apart. */
export function hiding(text: string, spans: readonly Span[]): string {
  const kept = spans.map(({ start }, index) => text.slice(spans[index - 1]?.end ?? 0, start));
  return [...kept, text.slice(spans.at(-1)?.end ?? 0)].join(HIDDEN);
}
