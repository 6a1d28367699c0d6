import { FAIL_ON } from '../lint/config/types.ts';
import { FORMATS } from '../lint/report/formatters.ts';
import { SUBCOMMANDS } from './commands.ts';
import { describeFlags, type Flags, HELP_FLAG, helpRow } from './flags.ts';
import { INPUT_FLAGS } from './input.ts';

const REPORT_FLAGS = {
  format: { value: 'FORMAT', short: 'f', choices: FORMATS, help: 'text by default' },
  output: {
    value: '[FORMAT=]FILE',
    short: 'o',
    repeats: true,
    help: 'write the report to a file and print text; with FORMAT=, write a further report',
  },
  'fail-on': { value: 'SEVERITY', choices: FAIL_ON, help: 'what makes the exit code 1, error by default' },
  verbose: { short: 'v', help: 'also show info findings, the targets, and all that was not checked' },
} as const satisfies Flags;

const CHANGE_FLAGS = {
  base: { value: 'REV|PATH', help: 'also judge the change from that git revision or folder' },
  hook: { help: 'for git hooks: report what involves the given or staged files, or is new since HEAD' },
  baseline: { value: 'FILE', help: 'leave out the findings recorded there' },
  'update-baseline': { help: 'record the present findings in the baseline' },
} as const satisfies Flags;

const FIX_FLAGS = {
  fix: { help: 'make the repairs that cannot change intent' },
  'fix-unsafe': { help: 'also make those that need a look' },
  diff: { help: 'print the repairs as a patch in place of the report, and write nothing' },
} as const satisfies Flags;

const OTHER_FLAGS = { ...HELP_FLAG, version: { short: 'V', help: 'show the version' } } as const satisfies Flags;

export const LINT_FLAGS = { ...INPUT_FLAGS, ...REPORT_FLAGS, ...CHANGE_FLAGS, ...FIX_FLAGS, ...OTHER_FLAGS };

export function lintHelp(): string {
  const commands = [...SUBCOMMANDS].map(([name, [, operands, summary]]) =>
    helpRow(`kvlint ${name} ${operands}`, summary),
  );
  return `kvlint tells you, before you deploy, that your Kubernetes storage will fail.

Usage:
${helpRow('kvlint [flags] [paths...]', 'lint files, folders, globs, or - for standard input; . by default')}${commands.join('')}
The cluster:
${describeFlags(INPUT_FLAGS)}
The report:
${describeFlags(REPORT_FLAGS)}
Changes and known findings:
${describeFlags(CHANGE_FLAGS)}
Repairs:
${describeFlags(FIX_FLAGS)}
Other:
${describeFlags(OTHER_FLAGS)}
Examples:
  kvlint clusters/prod --platform talos
  helm template ./chart | kvlint -
  kvlint --base origin/main --format sarif --output kvlint.sarif

Exit codes: 0 nothing at or above --fail-on, 1 findings, 2 could not run.
`;
}
