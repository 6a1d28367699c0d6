import { type FieldPath, isObject, type Key, valueAt } from '../../core/json.ts';
import type { Span } from '../../core/origin.ts';
import { isTooLargeForTree } from '../limits.ts';
import type { Entry } from './block.ts';
import { giveUp } from './give-up.ts';
import { withoutTrailingSpaces } from './inline.ts';
import { indentOf, lineOf } from './line.ts';
import { readQuickly } from './read.ts';

export type QuickLocator = (path: FieldPath) => Span | undefined;

interface Branch {
  readonly row: number;
  children?: Map<Key, Branch>;
}

/**
 * What `spanInTree` gives, without the cost of a tree, or undefined at the least doubt. It knows only the scalars and
 * block collections of everyday YAML. A property test holds the two equal.
 */
export function quickLocator(text: string): QuickLocator {
  const root: Branch = { row: 0 };
  const open = [root];
  const onEntry = ({ key, depth, row }: Entry) => {
    const parent = open[depth - 1] ?? giveUp();
    open[depth] = { row };
    parent.children ??= new Map();
    parent.children.set(key, open[depth]);
  };
  const isPlain = text.endsWith('\n') && !/\r|<<:/.test(text) && !isTooLargeForTree(text);
  const whole = isPlain ? readQuickly(text, giveUp, onEntry) : undefined;
  if (whole === undefined || !root.children) return () => undefined;
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const lineAt = (row: number) => lineOf(text.slice(starts[row], (starts[row + 1] ?? 0) - 1));
  // A collection that ends in an empty value stops short of the end of that line.
  const holdsLineEnd = ({ row, children }: Branch): boolean =>
    children ? children.size > 1 || [...children.values()].some(holdsLineEnd) : lineAt(row).scalar !== undefined;

  return function locate(path): Span | undefined {
    let branch = root;
    const reached: Key[] = [];
    for (const step of path) {
      const key = branch.children?.has(step) ? step : String(step);
      const child = branch.children?.get(key);
      if (!child) break;
      branch = child;
      reached.push(key);
    }
    const value = valueAt(whole, reached);
    const { key, keyStart, keyEnd, scalar, text: line } = lineAt(branch.row);
    const span = (from: number, to: number) => {
      const offset = starts[branch.row] ?? 0;
      return line.includes('#') ? undefined : { start: offset + from, end: offset + to };
    };
    const [first] = branch.children?.values() ?? [];
    if (!first)
      return scalar !== undefined && scalar === value
        ? span(keyEnd + indentOf(line.slice(keyEnd)), withoutTrailingSpaces(line).length)
        : undefined;
    if (!holdsLineEnd(branch)) return undefined;
    if (typeof reached.at(-1) === 'string')
      return key && line.startsWith(`${key}:`, keyStart) ? span(keyStart, keyStart + key.length) : undefined;
    const name = [...reached, 'metadata', 'name'];
    if (valueAt(whole, name) !== undefined) return locate(name);
    const isItem = branch !== root && isObject(value) && first.row === branch.row;
    return isItem && scalar !== undefined ? span(keyStart, line.length) : undefined;
  };
}
