import type { Subject } from '../change/base.ts';
import { lazy } from '../util/collections.ts';
import type { GradedDiagnostic } from './grade.ts';
import { deployedName, stablePath } from './identity.ts';
import type { Rule } from './rule.ts';
import { runRules } from './run.ts';

/** Tells the diagnostics that a change brings in. The earlier state is judged only if there is a diagnostic to ask about. */
export function isNewIn({ change }: Subject, rules: readonly Rule[]): (diagnostic: GradedDiagnostic) => boolean {
  if (!change) return () => true;
  const earlier = lazy(
    () => new Set(runRules(rules, { cluster: change.before, change: undefined }).diagnostics.map(keyOf)),
  );
  return (diagnostic) => !earlier().has(keyOf(diagnostic));
}

const keyOf = ({ rule, severity, at }: GradedDiagnostic) =>
  [rule.id, severity, deployedName(at.resource), stablePath(at)].join('\0');

/** The diagnostics that another run over the same files has too. */
export function alsoAmong(
  diagnostics: readonly GradedDiagnostic[],
  others: readonly GradedDiagnostic[],
): readonly GradedDiagnostic[] {
  const keys = new Set(others.map((each) => keyOf(each) + each.target));
  return diagnostics.filter((each) => keys.has(keyOf(each) + each.target));
}
