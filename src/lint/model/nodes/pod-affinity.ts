import type { Field } from '../../core/field.ts';
import { HOSTNAME } from '../../core/labels.ts';
import { memoize } from '../../util/collections.ts';
import { mayShareNamespace } from '../lookup.ts';
import type { Workload } from '../types.ts';
import { REQUIRED } from './constraints.ts';
import { matchesLabels, selectorTerm, type Term } from './requirements.ts';

/** One required pod affinity or anti-affinity term. */
export interface PodRule {
  readonly field: Field;
  readonly topologyKey: string;
  readonly selector: Term;
  /** It compares only pods of one revision, so old and new pods ignore each other. */
  readonly isPerRevision: boolean;
}

/** Of a `podAffinity` or a `podAntiAffinity`. */
export function podRulesAt(affinity: Field): PodRule[] {
  return affinity.items(REQUIRED).flatMap((field) => {
    const topologyKey = field.at('topologyKey').string();
    if (topologyKey === undefined || !field.at('labelSelector').isSet) return [];
    const isPerRevision = field.strings('matchLabelKeys').includes('pod-template-hash');
    return [{ field, topologyKey, selector: selectorTerm(field.at('labelSelector')), isPerRevision }];
  });
}

// A pod that names its node is never seen by the scheduler.
const rulesOf = (kind: string) =>
  memoize((workload: Workload) => (workload.pod.nodeName ? [] : podRulesAt(workload.podField.at('affinity', kind))));

export const attractions = rulesOf('podAffinity');
export const repulsions = rulesOf('podAntiAffinity');

/** Whether a rule of `owner` selects the pods of `other`. */
export function selects(rule: PodRule, owner: Workload, other: Workload): boolean {
  if (rule.field.isPartlyUnknown) return false;
  const namespaces = rule.field.strings('namespaces');
  const inScope =
    rule.field.at('namespaceSelector').isSet ||
    (namespaces.length > 0
      ? namespaces.some((namespace) => mayShareNamespace(namespace, other.namespace))
      : mayShareNamespace(owner.namespace, other.namespace));
  return inScope && matchesLabels(rule.selector, other.podLabels);
}

export function selfRepulsions(workload: Workload): PodRule[] {
  return repulsions(workload).filter((rule) => selects(rule, workload, workload));
}

/** The rule that forbids the pods of two workloads, or of one, to share a node. */
export function keptApartBy(a: Workload, b: Workload): PodRule | undefined {
  const separates = (owner: Workload, other: Workload) =>
    repulsions(owner).find((rule) => rule.topologyKey === HOSTNAME && selects(rule, owner, other));
  return separates(a, b) ?? separates(b, a);
}
