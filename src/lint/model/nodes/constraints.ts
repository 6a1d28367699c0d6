import type { Taint } from 'kubernetes-types/core/v1.js';
import type { Field } from '../../core/field.ts';
import type { Node } from '../../platform/facts.ts';
import { cachePer } from '../../util/collections.ts';
import { everywhere, type NodeConstraint, type NodeSet, narrow } from './node-set.ts';
import { labelRequirements, NODE_NAME, requirementsIn, type Term } from './requirements.ts';

export const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';

function constraintAt(field: Field, written: readonly Term[]): NodeConstraint | undefined {
  const terms = written.filter((term) => term.length > 0);
  const isUnknown = field.isPartlyUnknown;
  return terms.length > 0 || isUnknown ? { field, terms, isUnknown } : undefined;
}

export function nodeSelectorConstraint(nodeSelector: Field): NodeConstraint | undefined {
  return constraintAt(nodeSelector, [labelRequirements(nodeSelector)]);
}

/** From the `nodeAffinity` of a pod or of an operator's placement. */
export function nodeAffinityConstraint(nodeAffinity: Field): NodeConstraint | undefined {
  const terms = nodeAffinity.at(REQUIRED, 'nodeSelectorTerms');
  const read = (term: Field) => ['matchExpressions', 'matchFields'].flatMap((key) => requirementsIn(term.at(key)));
  return constraintAt(terms, terms.items().map(read));
}

/** The scheduler ignores `matchFields` in a volume's affinity, so a term of only those admits every node. */
export function volumeAffinityConstraint(nodeAffinity: Field): NodeConstraint | undefined {
  const terms = nodeAffinity.at('required', 'nodeSelectorTerms');
  const used = terms.items().filter((term) => term.at('matchExpressions', 0).isSet || term.at('matchFields', 0).isSet);
  const read = used.map((term) => requirementsIn(term.at('matchExpressions')));
  return constraintAt(terms, read.some((term) => term.length === 0) ? [] : read);
}

export function topologyConstraint(allowedTopologies: Field): NodeConstraint | undefined {
  const terms = allowedTopologies.items().map((term) => requirementsIn(term.at('matchLabelExpressions')));
  return constraintAt(allowedTopologies, terms);
}

const ZONE_LABELS = ['zone', 'region'].flatMap((part) => [
  `topology.kubernetes.io/${part}`,
  `failure-domain.beta.kubernetes.io/${part}`,
]);

export function zoneConstraint(labels: Field): NodeConstraint | undefined {
  const keys = labels.isSet ? ZONE_LABELS.filter((key) => labels.at(key).string()) : [];
  if (!keys[0]) return undefined;
  // A beta label on the volume is satisfied by the node's label of either name.
  const terms = keys.reduce<Term[]>(
    (partial, key) => {
      const values = labels.at(key).string()?.split('__') ?? [];
      const names = new Set([key, key.replace('failure-domain.beta', 'topology')]);
      return partial.flatMap((term) => [...names].map((name) => [...term, { key: name, operator: 'In', values }]));
    },
    [[]],
  );
  return { field: labels.at(keys[0]), terms, waivedWithout: ZONE_LABELS };
}

/** Whether the tolerations might let a pod past the taint. */
export function tolerates(tolerations: readonly Field[], taint: Taint): boolean {
  if (taint.effect !== 'NoSchedule' && taint.effect !== 'NoExecute') return true;
  return tolerations.some((toleration) => {
    if (toleration.isPartlyUnknown) return true;
    const text = (key: string) => toleration.at(key).string() ?? '';
    if (text('effect') && text('effect') !== taint.effect) return false;
    if (text('key') && text('key') !== taint.key) return false;
    return text('operator') === 'Exists' || text('value') === (taint.value ?? '');
  });
}

const tolerated = cachePer<readonly Node[], readonly Node[]>();

/** The nodes whose taints allow a pod with these tolerations. DaemonSets tolerate the node-condition taints unasked. */
export function toleratedNodes(nodes: readonly Node[], tolerations: readonly Field[], isDaemon = false): NodeSet {
  const key = JSON.stringify([isDaemon, tolerations.map(({ value }) => value)]);
  const passes = (taint: Taint) =>
    (isDaemon && taint.key.startsWith('node.kubernetes.io/')) || tolerates(tolerations, taint);
  const allowed = tolerated(nodes, key, () => nodes.filter((node) => node.taints.every(passes)));
  return { ...everywhere(nodes), nodes: nodes.length > 0 ? allowed : undefined };
}

export function podNodes(nodes: readonly Node[], pod: Field, isDaemon: boolean): NodeSet {
  const nodeName = pod.at('nodeName');
  // A named node bypasses the scheduler, and with it the taints.
  if (nodeName.isUnknown || nodeName.string()) {
    const term = [{ key: NODE_NAME, operator: 'In', values: [nodeName.string() ?? ''] }];
    return narrow(everywhere(nodes), constraintAt(nodeName, [term]));
  }
  const tolerations = pod.at('tolerations');
  const start = tolerations.isUnknown ? everywhere(nodes) : toleratedNodes(nodes, tolerations.items(), isDaemon);
  const selected = narrow(start, nodeSelectorConstraint(pod.at('nodeSelector')));
  return narrow(selected, nodeAffinityConstraint(pod.at('affinity', 'nodeAffinity')));
}
