import { structuredPatch } from 'diff';
import { hiding } from '../core/credentials.ts';
import type { Span, TextFile } from '../core/origin.ts';
import { lineSpan } from '../core/position.ts';
import { hiddenOn } from '../report/frame/hidden.ts';
import { decode } from '../source/decode.ts';
import { displayPath } from '../source/paths.ts';
import { printable } from '../util/escape.ts';
import { binaryPatch } from './binary-patch.ts';
import type { FileChange } from './draft.ts';

export interface Patch {
  readonly text: string;
  /** A hunk has no context, which git takes only with `--unidiff-zero`. */
  readonly lacksContext: boolean;
  /** Its lines may not or cannot be printed as they are, so only git takes it. */
  readonly isBinary: boolean;
}

interface Row {
  readonly sign: string;
  /** As the patch has it, with any note of a missing line end. */
  text: string;
  readonly oldLine: number;
  readonly newLine: number;
}

const CONTEXT = 3;

/** A unified diff that `git apply` and `patch -p1` take in `cwd`. Its context stops at a line that a frame would not show. */
export function patchFor({ path, before, after, changesSecret }: FileChange, cwd: string, root: string): Patch {
  const name = displayPath(cwd, path);
  const [old, now] = [before, after].map((bytes) => ({ path, text: decode(bytes).text })) as [TextFile, TextFile];
  const rows = rowsOf(textOf(before), textOf(after));
  const isChange = ({ sign }: Row) => sign !== ' ';
  const changed = maskedRows(rows.filter(isChange), old, now, changesSecret);
  if (changed.some(({ isMasked }) => isMasked) || decode(before).encoding.startsWith('utf16')) {
    const lines = [
      ...[name, ...changed.map(({ text }) => text)].map((line) => `# ${printable(line)}`),
      // Under this header, git takes a name to start at the repository's root.
      `diff --git ${['a', 'b'].map((side) => quotedName(`${side}/${displayPath(root, path)}`)).join(' ')}`,
      ...binaryPatch(before, after),
    ];
    return { text: `${lines.join('\n')}\n`, lacksContext: false, isBinary: true };
  }

  const runs: Row[][] = [[]];
  for (const [index, row] of rows.entries()) {
    const isShown = isChange(row) || hiddenOn(old, row.oldLine).spans.length === 0;
    if (!isShown || row.oldLine > (rows[index - 1]?.oldLine ?? 0) + 1) runs.push([]);
    if (isShown) runs.at(-1)?.push(row);
  }
  const endsFile = (run: readonly Row[]) => {
    const last = run.at(-1);
    return !last || lineSpan(old, last.oldLine + Number(last.sign !== '+')).start === old.text.length;
  };
  // `patch` takes a hunk with less context below than above for the end of the file.
  const hunks = runs
    .filter((run) => run.some(isChange))
    .map((run) => {
      const [above, below] = [run.findIndex(isChange), run.length - 1 - run.findLastIndex(isChange)];
      return endsFile(run) ? run : run.slice(Math.max(0, above - below));
    });
  const lines = [`--- ${headerFor(`a/${name}`)}`, `+++ ${headerFor(`b/${name}`)}`, ...hunks.flatMap(hunkText)];
  const lacksContext = hunks.some((hunk) => hunk.at(-1)?.sign !== ' ' && !endsFile(hunk));
  return { text: `${lines.join('\n')}\n`, lacksContext, isBinary: false };
}

function rowsOf(old: string, now: string): Row[] {
  const rows: Row[] = [];
  for (const hunk of structuredPatch('', '', old, now, undefined, undefined, { context: CONTEXT }).hunks) {
    let { oldStart: oldLine, newStart: newLine } = hunk;
    for (const text of hunk.lines) {
      const [sign, last] = [text.charAt(0), rows.at(-1)];
      if (sign === '\\' && last) last.text += `\n${text}`;
      else rows.push({ sign, text, oldLine, newLine });
      if (sign === ' ' || sign === '-') oldLine++;
      if (sign === ' ' || sign === '+') newLine++;
    }
  }
  return rows;
}

/** The changed lines, with their comments and other values hidden. */
function maskedRows(
  rows: readonly Row[],
  old: TextFile,
  now: TextFile,
  changesSecret: boolean,
): { text: string; isMasked: boolean }[] {
  const sides = rows.map(({ sign, oldLine, newLine }) =>
    sign === '-' ? { sign, file: old, line: oldLine } : { sign, file: now, line: newLine },
  );
  const textIn = (file: TextFile, { start, end }: Span) => file.text.slice(start, end);
  const hiddenText = (side: TextFile) =>
    sides
      .flatMap(({ file, line }) => (file === side ? hiddenOn(file, line).spans.map((span) => textIn(file, span)) : []))
      .join('\n');
  const opposite = new Map([
    [old, hiddenText(now)],
    [now, hiddenText(old)],
  ]);
  return sides.map(({ sign, file, line }) => {
    // What the fix changes is its subject. What is hidden both before and after only stands beside that.
    const { spans } = hiddenOn(
      file,
      line,
      (token) => !changesSecret && !opposite.get(file)?.includes(textIn(file, token)),
    );
    const whole = lineSpan(file, line);
    const inLine = spans.map(({ start, end }) => ({ start: start - whole.start, end: end - whole.start }));
    return { text: `${line} ${sign}${hiding(textIn(file, whole), inLine)}`, isMasked: spans.length > 0 };
  });
}

function hunkText(rows: readonly Row[]): string[] {
  const range = (start = 0, other: string) => {
    const { length } = rows.filter(({ sign }) => sign !== other);
    // An empty range names the line before it.
    return `${length === 0 ? start - 1 : start},${length}`;
  };
  return [`@@ -${range(rows[0]?.oldLine, '+')} +${range(rows[0]?.newLine, '-')} @@`, ...rows.map(({ text }) => text)];
}

function textOf(bytes: Buffer): string {
  const { text, encoding } = decode(bytes);
  return encoding === 'utf8-bom' ? `\uFEFF${text}` : text;
}

const quotedName = (name: string) => (/["\\\t\n\r]/.test(name) ? JSON.stringify(name) : name);

/** A tab ends a name with spaces in it. */
const headerFor = (name: string) => (quotedName(name) === name && name.includes(' ') ? `${name}\t` : quotedName(name));
