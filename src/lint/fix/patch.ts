import { structuredPatch } from 'diff';
import { decode } from '../source/decode.ts';
import { displayPath } from '../source/workspace.ts';
import type { FileChange } from './draft.ts';

/** A unified diff that `git apply` and `patch -p1` take in `cwd`. */
export function patchFor({ path, before, after }: FileChange, cwd: string): string {
  const name = displayPath(cwd, path);
  const [old, now] = [textOf(before), textOf(after)];
  // One line of context reaches no further than the `---` before or after a Secret.
  const context = /\bkind"?:\s*["']?Secret\b/.test(old) ? 1 : 3;
  const { hunks } = structuredPatch(name, name, old, now, undefined, undefined, { context });
  const lines = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
  return `${[`--- ${headerFor(`a/${name}`)}`, `+++ ${headerFor(`b/${name}`)}`, ...lines].join('\n')}\n`;
}

function textOf(bytes: Buffer): string {
  const { text, encoding } = decode(bytes);
  return encoding === 'utf8-bom' ? `\uFEFF${text}` : text;
}

/** A tab ends a name with spaces in it. */
function headerFor(name: string): string {
  return /["\\\t\n\r]/.test(name) ? JSON.stringify(name) : name.includes(' ') ? `${name}\t` : name;
}
