import type { Subject } from '../change/base.ts';
import { groupBy } from '../data/collections.ts';
import type { Field } from '../data/field.ts';
import { startsWithPath } from '../data/json.ts';
import type { Severity } from '../data/settings.ts';
import { definedInPeer } from './elsewhere.ts';
import { precedentsFor } from './precedents.ts';
import { type Diagnosis, type Mention, type Rule, STAGES } from './rule.ts';

/** A diagnosis with its rule, its target and its final severity. */
export interface Verdict extends Diagnosis {
  readonly rule: Rule;
  readonly target: string;
  readonly severity: Severity;
  readonly related: readonly Mention[];
}

export interface RuleResults {
  readonly verdicts: readonly Verdict[];
  readonly unchecked: readonly { reason: string; at: Field }[];
}

export function runRules(rules: readonly Rule[], subject: Subject): RuleResults {
  const { target, settings } = subject.cluster;
  const verdicts: Verdict[] = [];
  const unchecked: { reason: string; at: Field }[] = [];
  const context = { ...subject, definedElsewhere: (kind: string, name: string) => definedInPeer(target, kind, name) };
  for (const rule of rules) {
    const configured = settings.severities[rule.id];
    if (configured === 'off') continue;
    rule.check?.({
      // Named one by one: for hundreds of targets, a spread here costs as much as the rules do.
      cluster: context.cluster,
      change: context.change,
      definedElsewhere: context.definedElsewhere,
      precedents: precedentsFor(rule, rules, context),
      report(found) {
        const isObscured = [found, ...(found.related ?? [])].some((entry) => entry?.at.resource.isObscured);
        if (isObscured && !found.despiteObscurity) return;
        const isSettled = rule.stage === 'binding' && subject.change?.staysBound(found.at.resource);
        const diagnosis = isSettled ? onlyInNewCluster(found, rule) : found;
        const mentions = anchorInRepository(diagnosis);
        const severity = target.dormant ? 'info' : (configured ?? diagnosis.severity ?? rule.severity);
        if (mentions) verdicts.push({ ...diagnosis, ...mentions, rule, target: target.name, severity });
      },
      unchecked(reason, at) {
        if (!at.resource.existing) unchecked.push({ reason, at });
      },
    });
  }
  return { verdicts: withoutConsequences(verdicts), unchecked };
}

/** A claim that is bound stays bound, whatever its volume now says. */
function onlyInNewCluster(diagnosis: Diagnosis, rule: Rule): Diagnosis {
  const severity = (diagnosis.severity ?? rule.severity) === 'info' ? 'info' : 'warning';
  return { ...diagnosis, severity, message: `in a new cluster, ${diagnosis.message}` };
}

/** Findings stay in the repository's files: one on a snapshot's object moves to the first object that the repository holds. */
function anchorInRepository({
  at,
  label,
  related = [],
}: Diagnosis): Pick<Verdict, 'at' | 'label' | 'related'> | undefined {
  const mentions = related.filter((entry) => entry !== undefined);
  if (!at.resource.existing) return { at, label, related: mentions };
  const own = mentions.find((entry) => !entry.at.resource.existing);
  return (
    own && { ...own, related: [{ at, label: label ?? 'in the cluster' }, ...mentions.filter((entry) => entry !== own)] }
  );
}

/** One cause gives one finding: an error silences later stages on its field, and a refusal all that rests on its field. */
function withoutConsequences(verdicts: readonly Verdict[]): Verdict[] {
  const errors = groupBy(
    verdicts.filter(({ severity }) => severity === 'error'),
    ({ at }) => at.resource,
  );
  const stageOf = ({ rule }: Verdict) => STAGES.indexOf(rule.stage);
  const causesAt = (field: Field, verdict: Verdict) =>
    (errors.get(field.resource) ?? []).filter((cause) => stageOf(cause) < stageOf(verdict) && overlap(cause.at, field));
  return verdicts.filter(
    (verdict) =>
      verdict.rule.stage === 'update' ||
      (causesAt(verdict.at, verdict).length === 0 &&
        !verdict.related.some(({ at }) => causesAt(at, verdict).some(({ rule }) => rule.stage === 'admission'))),
  );
}

/** The same field, or a list and one of its items. A whole object or spec is too broad to mean the same cause. */
function overlap(a: Field, b: Field): boolean {
  const [outer, inner] = a.path.length <= b.path.length ? [a.path, b.path] : [b.path, a.path];
  const rest = inner.slice(outer.length);
  return startsWithPath(inner, outer) && (rest.length === 0 || (rest.length === 1 && typeof rest[0] === 'number'));
}
