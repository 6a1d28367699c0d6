import type { Json } from '../../core/json.ts';
import { LIMITS } from '../limits.ts';
import { hasLeadingTab } from '../tabs.ts';
import { BlockReader, type Entry } from './block.ts';
import { GIVEN_UP, giveUp } from './give-up.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters on which parsers differ
const UNUSUAL = /[\0-\x08\v-\x1f\x7f-\x9f\u2028\u2029\ufeff]/;
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?/g;

/**
 * A document's value, many times sooner than `yaml` gives it, or undefined at the least doubt. It knows only JSON and
 * everyday block YAML, and never reports a fault. A property test holds it equal to the parser of record.
 * Of duplicate keys the last wins, for a caller that can go on without knowing where they are.
 */
export function readQuickly(
  text: string,
  onDuplicate: () => void = giveUp,
  onEntry?: (entry: Entry) => void,
): Json | undefined {
  if (/^\s*[[{]/.test(text)) return readJson(text);
  const unix = text.includes('\r') ? text.replaceAll('\r\n', '\n') : text;
  if (UNUSUAL.test(unix) || hasLeadingTab(unix)) return undefined;
  try {
    return new BlockReader(unix.split('\n'), onDuplicate, onEntry).read();
  } catch (error) {
    // A RangeError is a regular expression running out of stack on an enormous scalar.
    if (error === GIVEN_UP || error instanceof RangeError) return undefined;
    throw error;
  }
}

function readJson(text: string): Json | undefined {
  try {
    const value: Json = JSON.parse(text);
    let written = 0;
    for (const [, colon] of text.matchAll(JSON_STRING)) if (colon) written++;
    // Fewer keys than were written means duplicates.
    return countKeys(value, 0) === written ? value : undefined;
  } catch {
    return undefined;
  }
}

/** NaN for what the parser of record would read otherwise. */
function countKeys(value: Json, depth: number): number {
  if (depth > LIMITS.nesting || (typeof value === 'number' && !Number.isFinite(value))) return Number.NaN;
  if (typeof value !== 'object' || value === null) return 0;
  if (Object.hasOwn(value, 'toString')) return Number.NaN;
  const children = Object.values(value);
  return children.reduce<number>(
    (sum, child) => sum + countKeys(child, depth + 1),
    Array.isArray(value) ? 0 : children.length,
  );
}
