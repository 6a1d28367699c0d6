import { addTo, lazy } from '../data/collections.ts';
import type { Resource } from '../data/resource.ts';
import type { Severity } from '../data/settings.ts';
import type { Rule, RuleContext, Stage } from './rule.ts';

const STALLING_STAGES: readonly Stage[] = ['binding', 'scheduling', 'attach', 'rollout'];

/**
 * For a rule that speaks only where no other does: the severities with which the others foresee a stall that involves
 * an object. They are asked afresh, so that turning one off does not hand its findings on.
 */
export function precedentsFor(
  asking: Rule,
  rules: readonly Rule[],
  context: Pick<RuleContext, 'cluster' | 'change' | 'definedElsewhere'>,
): (resource: Resource) => readonly Severity[] {
  const severities = lazy(() => {
    const found = new Map<Resource, Severity[]>();
    for (const rule of rules.filter((other) => other !== asking && STALLING_STAGES.includes(other.stage))) {
      const others = {
        ...context,
        precedents: () => [],
        unchecked: () => {},
        report: ({ at, related = [], severity = rule.severity, symptom }: Parameters<RuleContext['report']>[0]) => {
          if (!symptom) return;
          for (const entry of [{ at }, ...related]) if (entry) addTo(found, entry.at.resource, severity);
        },
      };
      rule.check?.(others);
    }
    return found;
  });
  return (resource) => severities().get(resource) ?? [];
}
