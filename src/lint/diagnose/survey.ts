import type { Subject } from '../change/base.ts';
import { type Addition, additionsIn } from '../change/overview.ts';
import type { Field } from '../core/field.ts';
import { fileOf } from '../core/origin.ts';
import { writtenFileOf } from '../core/resource.ts';
import type { Target } from '../core/target.ts';
import { Coverage } from '../coverage/coverage.ts';
import { fieldsOf, type GradedDiagnostic } from '../engine/grade.ts';
import { noveltyIn } from '../engine/novelty.ts';
import type { Rule } from '../engine/rule.ts';
import { runRules } from '../engine/run.ts';
import { isSelectedWhole } from '../layout/selection.ts';

/** What the rules said about the selected files, and how much they looked at. */
export interface Survey {
  readonly coverage: Coverage;
  readonly diagnostics: readonly GradedDiagnostic[];
  /** Costly, and only some reports ask. */
  additions(): Addition[];
}

export interface Surveyor {
  readonly rules: readonly Rule[];
  /** Drops the diagnostics that the user has silenced. It sees those on files that are not selected too. */
  sift(diagnostics: readonly GradedDiagnostic[], target: Target): readonly GradedDiagnostic[];
  isSelected(path: string): boolean;
  isIgnored(path: string, target?: Target): boolean;
  /** For a hook: the selected files are those of a commit, and what it breaks in other files counts too. */
  readonly isCommit: boolean;
}

/** The files that have a part in a field: the one that last wrote it, and the one that holds its object. */
function filesOf(field: Field): string[] {
  return [fileOf(field), writtenFileOf(field.resource)];
}

export function survey(subjects: Iterable<Subject>, surveyor: Surveyor): Survey {
  const diagnostics: GradedDiagnostic[] = [];
  const coverage = new Coverage();
  const additions: (() => Addition[])[] = [];

  for (const subject of subjects) {
    const { target, facts } = subject.cluster;
    const isWhole = !surveyor.isCommit && isSelectedWhole(target, surveyor.isSelected);
    const isIgnored = (path: string) => surveyor.isIgnored(path, target);
    const isSelected = (path: string) => (isWhole || surveyor.isSelected(path)) && !isIgnored(path);
    const involves = (field: Field) => filesOf(field).some(isSelected);

    additions.push(() => additionsIn(subject).filter(({ at }) => involves(at)));
    const isNew = surveyor.isCommit ? noveltyIn(subject, surveyor.rules) : () => false;
    const results = runRules(surveyor.rules, subject);
    for (const diagnostic of surveyor.sift(results.diagnostics, target)) {
      if (isIgnored(fileOf(diagnostic.at))) continue;
      if (fieldsOf(diagnostic).some(involves) || isNew(diagnostic)) diagnostics.push(diagnostic);
    }
    // A commit that only deletes a file or edits a kustomization selects no object, yet all of them were checked.
    coverage.count(subject.cluster, surveyor.isCommit ? (path) => !isIgnored(path) : isSelected);
    for (const { reason, at, step } of results.unchecked) if (involves(at)) coverage.note(reason, at, step);
    for (const entry of target.unchecked.concat(facts.unchecked ?? []))
      if (!entry.path || isSelected(entry.path)) coverage.add(entry);
  }
  return { diagnostics, coverage, additions: () => additions.flatMap((find) => find()) };
}
