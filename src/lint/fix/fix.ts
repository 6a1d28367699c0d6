import type { LintOptions } from '../config/options.ts';
import type { LintRun } from '../report/run.ts';
import type { Finding } from '../report/types.ts';
import { candidatesFor, type Skipped } from './candidates.ts';
import type { Checker } from './checker.ts';
import { placeOf } from './review.ts';
import { hasFix, type Round, Trials } from './trials.ts';

export interface FixRun extends Round {
  /** How many findings have an unsafe fix, when those were not asked for. */
  readonly withheld: number;
}

// Each round fixes all that does not overlap. The limit only stops two rules that would undo each other.
const MOST_ROUNDS = 100;

/** The safe fixes, and then all. Each stage ends with a round that changes nothing, so a second run changes nothing. */
function* attempts(trials: Trials, includeUnsafe: boolean, isWanted = (_: Finding, __: LintRun) => true) {
  let draft = trials.start;
  for (const mayBeUnsafe of includeUnsafe ? [false, true] : [false]) {
    for (let count = 0; count < MOST_ROUNDS; count++) {
      const run = trials.runOn(draft);
      const findings = run.report.findings.filter((each) => hasFix(each, mayBeUnsafe) && isWanted(each, run));
      const round = trials.tryAll(findings, draft, mayBeUnsafe);
      yield { ...round, run };
      if (round.fixed.length === 0) break;
      draft = round.draft;
    }
  }
}

/** Works out every fix that survives being linted again, without writing anything. */
export function planFixes(project: Checker, options: LintOptions, includeUnsafe: boolean): FixRun {
  const trials = new Trials(project, options);
  let result: Round = { draft: trials.start, fixed: [], skipped: [] };
  for (const round of attempts(trials, includeUnsafe)) result = { ...round, fixed: result.fixed.concat(round.fixed) };
  const run = trials.runOn(result.draft);
  const unsafe = includeUnsafe ? [] : run.report.findings.filter(({ fix }) => fix?.safety === 'unsafe');
  const impossible: Skipped[] = [];
  candidatesFor(unsafe, run, result.draft, impossible);
  return { ...result, withheld: unsafe.length - impossible.length };
}

/** Those of a run's findings whose fix would be made: a safe one by `--fix`, and an unsafe one by `--fix-unsafe`. */
export function fixableAmong(
  findings: readonly Finding[],
  first: LintRun,
  project: Checker,
  options: LintOptions,
): Finding[] {
  // A later run has findings of its own, on other lines.
  const keyOf = (finding: Finding, { diagnostics }: LintRun) => diagnostics.get(finding)?.map(placeOf)[0];
  const asked = new Map(findings.filter(({ fix }) => fix).map((each) => [each, keyOf(each, first)]));
  if (asked.size === 0) return [];
  const open = new Set(asked.values());
  const unasked = new Set(first.report.findings.map((each) => keyOf(each, first)).filter((key) => !open.has(key)));
  const refused = new Set<string | undefined>();
  const trials = new Trials(project, options, first);
  for (const { run, fixed, skipped } of attempts(trials, true, (each, run) => !unasked.has(keyOf(each, run)))) {
    for (const { finding } of skipped) if (open.delete(keyOf(finding, run))) refused.add(keyOf(finding, run));
    for (const finding of fixed) open.delete(keyOf(finding, run));
    if (open.size === 0) break;
  }
  return [...asked].flatMap(([finding, key]) => (refused.has(key) ? [] : finding));
}
