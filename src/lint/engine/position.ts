import { memoize } from '../data/collections.ts';
import type { TextFile } from '../data/origin.ts';

export interface Position {
  readonly line: number;
  /** In characters (code points), from 1. */
  readonly column: number;
}

const lineStarts = memoize((file: TextFile) => [0, ...Array.from(file.text.matchAll(/\n/g), ({ index }) => index + 1)]);

export function positionAt(file: TextFile, offset: number): Position {
  const starts = lineStarts(file);
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if ((starts[middle] as number) <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: [...file.text.slice(starts[low], offset)].length + 1 };
}

/** Without its line end. */
export function lineAt(file: TextFile, line: number): string {
  const starts = lineStarts(file);
  return file.text.slice(starts[line - 1] ?? file.text.length, starts[line]).replace(/\r?\n$/, '');
}
