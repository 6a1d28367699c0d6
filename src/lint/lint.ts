import { rules } from '../generated/rules.ts';
import { type AnalysisRequest, analyse } from './analyse.ts';
import { withChanges } from './change/base.ts';
import { groupBy, unique } from './data/collections.ts';
import type { Field } from './data/field.ts';
import { UsageError } from './data/problem.ts';
import { compareText } from './data/words.ts';
import { definitionsIn } from './engine/elsewhere.ts';
import { findingOf, findingOfProblem, originOfField } from './engine/findings.ts';
import { runRules, type Verdict } from './engine/run.ts';
import type { Host } from './host/host.ts';
import { type LintOptions, settingsFrom } from './options.ts';
import type { Finding, Report } from './report/types.ts';
import type { Workspace } from './source/workspace.ts';

export interface LintRun {
  readonly report: Report;
  readonly workspace: Workspace;
  /** What each finding was made from, one per target. Findings about the input itself have none. */
  readonly verdicts: ReadonlyMap<Finding, readonly Verdict[]>;
}

export function requestFor(options: LintOptions, host: Host): AnalysisRequest {
  const settings = settingsFrom(options, host);
  return {
    host,
    paths: options.paths?.length ? options.paths : ['.'],
    stdin: options.stdin,
    settingsFor: () => settings,
  };
}

export function runLint(options: LintOptions, host: Host): LintRun {
  const request = requestFor(options, host);
  const analysis = analyse(request);
  const { workspace, notes, targets } = analysis;
  const isSelected = (field: Field) =>
    [originOfField(field), field.resource.origin].some(({ document }) => workspace.isSelected(document.file.path));

  const located: { finding: Finding; verdict: Verdict }[] = [];
  const reasons: string[] = [];
  const counts = { objects: 0, claims: 0 };
  const definedElsewhere = definitionsIn(targets);
  for (const subject of withChanges(analysis, request, options.base)) {
    const { verdicts, unchecked } = runRules(rules, subject, definedElsewhere);
    for (const verdict of verdicts) {
      if (![verdict, ...verdict.related].some(({ at }) => isSelected(at))) continue;
      located.push({ finding: findingOf(verdict, host.cwd), verdict });
    }
    for (const { reason, at } of unchecked) if (isSelected(at)) reasons.push(reason);
    counts.objects += subject.cluster.target.resources.length;
    counts.claims += subject.cluster.claims.length;
  }
  for (const { reason, path } of notes.unchecked) if (!path || workspace.isSelected(path)) reasons.push(reason);

  const verdicts = new Map<Finding, Verdict[]>();
  const sameFault = ({ finding: { rule, location, severity, field } }: { finding: Finding }) =>
    JSON.stringify([rule, location, severity, field]);
  for (const same of groupBy(located, sameFault).values()) {
    const names = unique(same.map(({ verdict }) => verdict.target));
    if (same[0])
      verdicts.set(
        { ...same[0].finding, targets: names },
        same.map(({ verdict }) => verdict),
      );
  }
  for (const problem of notes.problems) {
    const rule = rules.find(({ id }) => id === problem.rule);
    if (rule) verdicts.set(findingOfProblem(problem, rule, host.cwd), []);
  }

  const files = workspace.files.filter(({ path }) => workspace.isSelected(path)).length;
  if (files === 0) throw new UsageError('no YAML or JSON files found');
  const all = [...verdicts.keys()].sort(byPlace);
  const total = (severity: string) => all.filter((finding) => finding.severity === severity).length;
  const report: Report = {
    version: 1,
    findings: all.filter(({ severity }) => options.verbose || severity !== 'info'),
    unchecked: [...groupBy(reasons.sort(compareText), (reason) => reason)].map(([reason, { length }]) => ({
      reason,
      count: length,
    })),
    targets: targets.map(({ name }) => name),
    summary: { files, ...counts, errors: total('error'), warnings: total('warning'), infos: total('info') },
  };
  return { report, workspace, verdicts };
}

function byPlace(a: Finding, b: Finding): number {
  const [x, y] = [a.location, b.location];
  return compareText(x.file, y.file) || x.line - y.line || x.column - y.column || compareText(a.rule, b.rule);
}
