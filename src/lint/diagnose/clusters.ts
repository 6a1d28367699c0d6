import type { Subject } from '../change/base.ts';
import type { Commit } from '../change/commit.ts';
import type { EditedFiles } from '../change/edited-files.ts';
import { type Addition, additionsIn } from '../change/overview.ts';
import type { Configuration } from '../config/configuration.ts';
import type { Field } from '../core/field.ts';
import { fileOf } from '../core/origin.ts';
import { writtenFileOf, writtenResource } from '../core/resource.ts';
import type { Target } from '../core/target.ts';
import { Coverage } from '../coverage/coverage.ts';
import { isNewIn } from '../engine/changed.ts';
import { fieldsOf, type GradedDiagnostic } from '../engine/grade.ts';
import type { Rule } from '../engine/rule.ts';
import { type RuleResults, runRules } from '../engine/run.ts';
import { holdsApp } from '../layout/roles.ts';
import { isSelectedWhole } from '../layout/selection.ts';
import type { CheckResult } from '../report/run.ts';
import type { Ignores } from '../suppress/ignores.ts';

interface Scope {
  readonly rules: readonly Rule[];
  readonly configuration: Configuration;
  readonly ignores: Ignores;
  readonly files: EditedFiles | undefined;
  /** For a hook. The selected files are the commit's, and what it breaks in other files counts too. */
  readonly commit?: Commit | undefined;
  isSelected(path: string): boolean;
}

/** What the rules say about the selected files, less what the user has silenced, and how much they looked at. */
export function checkClusters(
  subjects: Iterable<Subject>,
  scope: Scope,
): Pick<CheckResult, 'diagnostics' | 'coverage' | 'additions' | 'undecided'> {
  const { rules, configuration, ignores, files, commit } = scope;
  const diagnostics: GradedDiagnostic[] = [];
  const coverage = new Coverage();
  const undecided: RuleResults['unchecked'][] = [];
  const additions: (() => Addition[])[] = [];

  for (const subject of subjects) {
    const { target, facts } = subject.cluster;
    const isWhole = !commit && isSelectedWhole(target, scope.isSelected);
    const isIgnored = (path: string) => configuration.isIgnored(path, target);
    const isSelected = (path: string) => (isWhole || scope.isSelected(path)) && !isIgnored(path);
    // One file last wrote the field, and another may hold its object.
    const involves = (field: Field) => isSelected(fileOf(field)) || isSelected(writtenFileOf(field.resource));

    additions.push(() => additionsIn(subject).filter(({ at }) => involves(at)));
    const isNew = commit ? isNewIn(subject, rules) : () => false;
    const results = runRules(rules, subject);
    undecided.push(results.unchecked);
    ignores.enrol(target);
    for (const diagnostic of results.diagnostics) {
      // An ignore comment is in use even where its finding lies in a file that is not selected.
      if (ignores.silences(diagnostic, files) || isIgnored(fileOf(diagnostic.at))) continue;
      if (fieldsOf(diagnostic).some(involves) || isNew(diagnostic)) diagnostics.push(diagnostic);
    }
    // A commit that only deletes a file or edits a kustomization selects no object, yet all of them were checked.
    coverage.count(subject.cluster, commit ? (path) => !isIgnored(path) : isSelected);
    if (target.dormant && !target.isNamed) {
      noteDormancy(target, isSelected, coverage);
      continue;
    }
    for (const { reason, at, step } of results.unchecked) if (involves(at)) coverage.note(reason, at, step);
    for (const entry of target.unchecked.concat(facts.unchecked ?? []))
      if (!entry.path || isSelected(entry.path)) coverage.add(entry);
  }
  return { diagnostics, coverage, undecided: undecided.flat(), additions: () => additions.flatMap((find) => find()) };
}

/** Storage that nothing deploys cannot fail, so one note stands for all that was not checked of it. */
function noteDormancy(
  { resources, borrowed }: Target,
  isSelected: (path: string) => boolean,
  coverage: Coverage,
): void {
  const file = resources
    .filter((resource) => !borrowed?.some(({ origin }) => origin === resource.origin))
    .map((resource) => writtenResource(resource).origin.document.file)
    .find((each) => isSelected(each.path) && holdsApp(each));
  const reason = 'nothing deploys these files, so only --verbose shows their faults';
  if (file)
    coverage.add({ reason, path: file.path, step: 'pass them as paths, or set deployed: true for their target' });
}
