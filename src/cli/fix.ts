import type { LintOptions } from '../lint/config/options.ts';
import { UsageError } from '../lint/core/problem.ts';
import { type FixRun, planFixes } from '../lint/fix/fix.ts';
import { patchFor } from '../lint/fix/patch.ts';
import { enclosingRepository } from '../lint/host/repository.ts';
import type { Project } from '../lint/project.ts';
import type { Finding } from '../lint/report/types.ts';
import { printable, withoutLogCommands } from '../lint/util/escape.ts';
import { plural } from '../lint/util/words.ts';
import type { Terminal } from './terminal.ts';

export interface FixMode {
  readonly includeUnsafe: boolean;
  /** Print a patch and write nothing. */
  readonly isDiff: boolean;
}

/** Makes the fixes or prints them as a patch, and gives an account on standard error. */
export function runFixes(
  project: Project,
  options: LintOptions,
  { includeUnsafe, isDiff }: FixMode,
  terminal: Terminal,
): void {
  const { host } = terminal;
  if (options.stdin !== undefined)
    throw new UsageError('standard input cannot be fixed: name the files that it came from');
  const run = planFixes(project, options, includeUnsafe);
  if (isDiff) {
    const cwd = host.realPath(host.cwd);
    const patches = run.draft.changes.map((change) => patchFor(change, cwd, enclosingRepository(host, cwd) ?? cwd));
    const patch = patches.map(({ text }) => text).join('');
    if (patches.some(({ lacksContext }) => lacksContext))
      terminal.err('lines with other values are left out, so git apply needs --unidiff-zero\n');
    if (patches.some(({ isBinary }) => isBinary))
      terminal.err(
        'some changed lines are masked, and their files are patched in binary form, which only git apply takes\n',
      );
    // A patch must be exact for the program that reads it, and harmless for the terminal that shows it.
    terminal.out(terminal.isInteractive ? patch.replace(/[^\t\r\n]+/g, printable) : patch);
  } else {
    run.draft.save(host);
  }
  terminal.err(
    withoutLogCommands(
      `${account(run, isDiff ? 'would fix' : 'fixed')
        .map(printable)
        .join('\n')}\n`,
    ),
  );
}

function account({ draft, fixed, skipped, withheld }: FixRun, verb: string): string[] {
  const describe = ({ location, fix, rule }: Finding) =>
    `${location.file}:${location.line}: ${fix?.description} [${rule}]`;
  const totals = [
    fixed.length > 0
      ? `${verb} ${plural(fixed.length, 'finding')} in ${plural(draft.changes.length, 'file')}`
      : 'nothing to change',
    ...(skipped.length > 0 ? [`skipped ${skipped.length}`] : []),
    ...(withheld > 0 ? [`--fix-unsafe would try ${withheld} more`] : []),
  ];
  return [
    ...fixed.map((finding) => `${verb} ${describe(finding)}`),
    ...skipped.flatMap(({ finding, reason }) => [`skipped ${describe(finding)}`, `  ${reason}`]),
    totals.join('; '),
  ];
}
