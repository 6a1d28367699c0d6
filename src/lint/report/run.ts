import { basename } from 'node:path';
import type { Analysis } from '../analysis/analyse.ts';
import type { Addition } from '../change/overview.ts';
import type { Configuration } from '../config/configuration.ts';
import type { Unchecked } from '../core/problem.ts';
import type { Severity } from '../core/settings.ts';
import type { Target } from '../core/target.ts';
import type { Coverage, UncheckedGroup } from '../coverage/coverage.ts';
import { type Findings, toFindings } from '../engine/findings.ts';
import type { GradedDiagnostic } from '../engine/grade.ts';
import { joinDuplicates } from '../engine/reduce.ts';
import type { RuleResults } from '../engine/run.ts';
import { displayPath } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import type { Acceptance } from '../suppress/accepted-file.ts';
import type { BaselineResult } from '../suppress/baseline.ts';
import { compareText } from '../util/words.ts';
import type { Report, UncheckedEntry } from './types.ts';

/** What a run found, before the baseline is applied and duplicates are joined. */
export interface CheckResult {
  readonly diagnostics: readonly GradedDiagnostic[];
  readonly coverage: Coverage;
  /** What a rule looked at and could not judge. */
  readonly undecided: RuleResults['unchecked'];
  /** Those that `kvlint accept` has recorded, which are not among `diagnostics`. */
  readonly accepted: ReadonlyMap<GradedDiagnostic, Acceptance>;
  additions(): Addition[];
  /** The files that show storage and that nothing read. Costly, so `coverage` lacks them until they are added. */
  unreadFiles(): Unchecked[];
  readonly analysis: Analysis;
  readonly before: Analysis | undefined;
  readonly configuration: Configuration;
  /** The revision or path that the files were compared with. */
  readonly base: string | undefined;
  /** The whole repository was selected, so every target was seen. */
  readonly isWhole: boolean;
  isSelected(path: string): boolean;
}

/** A report, and what it was made from. */
export interface LintRun extends Findings {
  readonly report: Report;
  readonly result: CheckResult;
  readonly analysis: Analysis;
  readonly workspace: Workspace;
  readonly configuration: Configuration;
}

export function reportOn(result: CheckResult, baseline: BaselineResult | undefined, verbose: boolean): LintRun {
  const { analysis, configuration, diagnostics, isSelected } = result;
  const { workspace, targets } = analysis;
  const isKnown = (diagnostic: GradedDiagnostic) => baseline?.known.has(diagnostic) ?? false;
  const isNew = (diagnostic: GradedDiagnostic) => !isKnown(diagnostic);
  const found = toFindings(diagnostics.filter(isNew), workspace.fs.cwd);

  const findings = [...found.diagnostics.keys()];
  const totals = result.coverage.totals();
  const total = (wanted: Severity) => findings.filter(({ severity }) => severity === wanted).length;
  const report: Report = {
    version: 1,
    findings: findings.filter(({ severity }) => verbose || severity !== 'info'),
    unchecked: [...totals.unchecked, ...unmatchedSettings(result)].map((group) => entryOf(group, workspace.fs.cwd)),
    targets: targets.map(({ name }) => name).sort(compareText),
    layout: verbose ? layoutOf(targets) : undefined,
    summary: {
      files: new Set([...workspace.files.map(({ path }) => path).filter(isSelected), ...totals.paths]).size,
      objects: totals.objects,
      claims: totals.claims,
      errors: total('error'),
      warnings: total('warning'),
      infos: total('info'),
      accepted: result.before && joinDuplicates([...result.accepted.keys()]).length,
      storageUsers: totals.storageUsers,
    },
    baseline: baseline && {
      known: joinDuplicates(diagnostics.filter(isKnown)).length,
      stale: baseline.stale,
    },
  };
  return { ...found, report, result, analysis, workspace, configuration };
}

function layoutOf(targets: readonly Target[]): Report['layout'] {
  return targets
    .map(({ name, dormant, reason = '' }) => ({ target: name, deployed: !dormant, reason }))
    .sort((a, b) => compareText(a.target, b.target));
}

function entryOf({ reason, count, isStorage, paths, step }: UncheckedGroup, cwd: string): UncheckedEntry {
  const files = paths.map((path) => displayPath(cwd, path));
  return { reason, count, storage: isStorage, file: files[0], files, step };
}

function unmatchedSettings({ configuration, analysis, isWhole }: CheckResult): UncheckedGroup[] {
  return (isWhole ? configuration.scopes : []).flatMap(({ path = '', unmatchedPatterns }) =>
    unmatchedPatterns(analysis.targets).map((pattern) => ({
      reason: `no target matches "${pattern}" in ${basename(path)}; --verbose lists them`,
      count: 1,
      paths: [path],
      step: undefined,
      isStorage: false,
    })),
  );
}
