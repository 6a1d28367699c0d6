import type { Subject } from '../change/base.ts';
import type { Field } from '../data/field.ts';
import { withoutConsequences } from './consequences.ts';
import { definedInPeer } from './elsewhere.ts';
import { foreseesStalls, preemptionBy } from './preemption.ts';
import type { Diagnosis, Rule } from './rule.ts';
import { fieldsOf, type Statement, type Verdict, verdictOf } from './verdict.ts';

export interface RuleResults {
  readonly verdicts: readonly Verdict[];
  readonly unchecked: readonly { reason: string; at: Field }[];
}

export function runRules(rules: readonly Rule[], subject: Subject): RuleResults {
  const isOff = ({ id }: Rule) => subject.cluster.settings.severities[id] === 'off';
  const { statements, unchecked } = ask(
    rules.filter((rule) => !isOff(rule)),
    subject,
  );
  // Turning a rule off must not hand its findings to a search that meets the same faults.
  const isPreempted = preemptionBy(() => [
    ...statements,
    ...ask(rules.filter(isOff).filter(foreseesStalls), subject).statements,
  ]);
  const verdicts = statements
    .filter((statement) => !restsOnObscured(statement) && !isPreempted(statement))
    .flatMap((statement) => verdictOf(statement, subject) ?? []);
  return { verdicts: withoutConsequences(verdicts), unchecked: unchecked.filter(({ at }) => !at.resource.existing) };
}

function ask(rules: readonly Rule[], { cluster, change }: Subject) {
  const statements: Statement[] = [];
  const notes: { reason: string; at: Field }[] = [];
  const unchecked = (reason: string, at: Field) => void notes.push({ reason, at });
  const definedElsewhere = (kind: string, name: string) => definedInPeer(cluster.target, kind, name);
  for (const rule of rules) {
    const report = (found: Diagnosis) =>
      void statements.push({ ...found, rule, severity: found.severity ?? rule.severity });
    rule.check?.({ cluster, change, definedElsewhere, report, unchecked });
  }
  return { statements, unchecked: notes };
}

function restsOnObscured(statement: Statement): boolean {
  return !statement.despiteObscurity && fieldsOf(statement).some(({ resource }) => resource.isObscured);
}
