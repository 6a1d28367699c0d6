import { resolve } from 'node:path';
import type { LintOptions } from '../lint/config/options.ts';
import type { FailOn } from '../lint/config/types.ts';
import { UsageError } from '../lint/core/problem.ts';
import type { Severity } from '../lint/core/settings.ts';
import { Project } from '../lint/project.ts';
import type { LintRun } from '../lint/report/run.ts';
import { isAllChecked } from '../lint/report/summary.ts';
import type { Finding } from '../lint/report/types.ts';
import { runFixes } from './fix.ts';
import { parseFlags } from './flags.ts';
import { inputOptions } from './input.ts';
import { Inputs } from './inputs.ts';
import { LINT_FLAGS, lintHelp } from './lint-flags.ts';
import { emit, planOutputs } from './outputs.ts';
import type { Command } from './terminal.ts';
import { VERSION } from './version.ts';

const FAILING: Readonly<Record<FailOn, readonly Severity[]>> = {
  error: ['error'],
  warning: ['error', 'warning'],
  unchecked: ['error', 'warning'],
  never: [],
};

export const lintCommand: Command = async (args, terminal) => {
  const { values, positionals } = parseFlags(args, LINT_FLAGS);
  if (values.help || values.version) {
    terminal.out(values.help ? lintHelp() : `kvlint ${VERSION}\n`);
    return 0;
  }
  if (values.diff && (values.format || values.output || values['update-baseline'])) {
    throw new UsageError('--diff prints only a patch, so it excludes --format, --output and --update-baseline');
  }
  const outputs = planOutputs(values.format, values.output);
  const options: LintOptions = {
    ...(await inputOptions(values, positionals, terminal)),
    base: values.base ?? (values.hook ? terminal.env.PRE_COMMIT_FROM_REF : undefined),
    hook: values.hook,
    // Git writes MERGE_HEAD only after the pre-merge-commit hook has run.
    merging: Object.keys(terminal.env).flatMap((name) => /^GITHEAD_([\da-f]+)$/.exec(name)?.[1] ?? []),
    baseline: values.baseline,
    updateBaseline: values['update-baseline'],
    verbose: values.verbose,
  };
  const { host } = terminal;
  const inputs = new Inputs(host);
  const project = new Project(inputs.fs, host);
  const mode = { includeUnsafe: values['fix-unsafe'] ?? false, isDiff: values.diff ?? false };
  if (values.fix || mode.includeUnsafe || mode.isDiff) runFixes(project, options, mode, terminal);
  // A patch needs only the exit code, and no second trial of the fixes.
  const run = values.diff ? project.check(options) : project.lint(options, host);
  const hasFailed = fails(run, values['fail-on']);
  const isQuiet = values.hook && !hasFailed && !values.verbose && run.report.findings.length === 0;
  const printed = isQuiet && outputs.printed === 'text' ? undefined : outputs.printed;
  if (!values.diff) emit(run, { ...outputs, printed }, values.verbose ?? false, terminal, inputs);
  return hasFailed ? 1 : 0;
};

/** Each finding, and each file of unchecked storage, by the flag or else by its own config file. */
function fails({ report, configuration, analysis, workspace }: LintRun, flag: FailOn | undefined): boolean {
  const targets = new Map(analysis.targets.map((target) => [target.name, target]));
  const failOnAt = (file: string | undefined, target = ''): FailOn => {
    const scope = file
      ? configuration.scopeOf(resolve(workspace.fs.cwd, file), targets.get(target))
      : configuration.main;
    return flag ?? scope.failOn ?? 'error';
  };
  const isFailing = ({ severity, location, targets: [first, ...others] }: Finding) =>
    [first, ...others].some((target) => FAILING[failOnAt(location.file, target)].includes(severity));
  const [first, ...others] = report.unchecked.flatMap(({ storage, files }) => (storage ? files : []));
  return (
    report.findings.some(isFailing) ||
    (!isAllChecked(report) && [first, ...others].some((file) => failOnAt(file) === 'unchecked'))
  );
}
