import { type Assumption, type Diagnostic, locationsAmong, type RelatedLocation } from '../core/diagnostic.ts';
import { type Field, fieldOf } from '../core/field.ts';
import { fileOf } from '../core/origin.ts';
import type { InputProblem } from '../core/problem.ts';
import type { Resource } from '../core/resource.ts';
import type { Severities, Severity } from '../core/settings.ts';
import { uniqueBy } from '../util/collections.ts';
import type { Rule } from './rule.ts';

/** A diagnostic once it is known whose it is and how much it weighs. */
export interface GradedDiagnostic extends Diagnostic {
  readonly rule: Rule;
  /** Empty for a problem with the input, which is the same for every target that reads it. */
  readonly target: string;
  readonly severity: Severity;
  /** What it would be without a config file, in something that is deployed. */
  readonly ownSeverity: Severity;
  readonly assumptions: readonly Assumption[];
  readonly related: readonly RelatedLocation[];
}

export interface Grading {
  readonly target: string;
  severitiesAt(path: string): Severities;
  readonly isDeployed: boolean;
}

/** The one place that decides a severity: from the harm, its assumptions, the config file and whether it is deployed. */
export function grade(diagnostic: Diagnostic, rule: Rule, grading: Grading): GradedDiagnostic {
  const assumptions = (diagnostic.assumptions ?? []).flatMap((each): Assumption | [] =>
    typeof each === 'string' ? { that: each } : each || [],
  );
  const harm = diagnostic.severity ?? rule.severity;
  const ownSeverity = harm === 'error' && assumptions.some(({ isLikely }) => !isLikely) ? 'warning' : harm;
  const configured = grading.severitiesAt(fileOf(diagnostic.at))[rule.id];
  // The config sets the severity of a rule's faults. The advice that the rule gives beside them stays advice.
  const isAdvice = !grading.isDeployed || (harm === 'info' && rule.severity !== 'info');
  return {
    ...diagnostic,
    rule,
    target: grading.target,
    severity: isAdvice ? 'info' : configured && configured !== 'off' ? configured : ownSeverity,
    ownSeverity,
    assumptions,
    related: locationsAmong(diagnostic.related),
  };
}

/** Each problem once, though every target that reads a broken file tells of it. */
export function gradeProblems(
  problems: readonly InputProblem[],
  rules: readonly Rule[],
  severitiesAt: Grading['severitiesAt'],
): GradedDiagnostic[] {
  const keyOf = ({ rule, file, span, message }: InputProblem) => [rule, file.path, span.start, message].join('\0');
  return uniqueBy(problems.toReversed(), keyOf)
    .toReversed()
    .filter(({ rule, file }) => severitiesAt(file.path)[rule] !== 'off')
    .map(({ rule: id, file, span, object, isNeverBuilt, ...diagnostic }) => {
      const rule = rules.find((each) => each.id === id);
      if (!rule) throw new Error(`a problem in ${file.path} names the unknown rule ${id}`);
      const origin = { document: { file, value: null, locate: () => span }, path: [] };
      const { kind, name, namespace } = object ?? { kind: TEXT_ONLY, name: '' };
      const at = fieldOf({ group: '', kind, name, namespace, value: {}, origin, source: 'written' });
      return grade({ ...diagnostic, at }, rule, { target: '', severitiesAt, isDeployed: !isNeverBuilt });
    });
}

/** The kind of what a problem is about, where no object can be told. */
const TEXT_ONLY = 'File';

export function isTextOnly({ kind, name }: Resource): boolean {
  return kind === TEXT_ONLY && name === '';
}

export function isAboutInput({ target }: GradedDiagnostic): boolean {
  return target === '';
}

/** Its own field and the related ones. */
export function fieldsOf({ at, related }: GradedDiagnostic): Field[] {
  return [at, ...related.map((entry) => entry.at)];
}
