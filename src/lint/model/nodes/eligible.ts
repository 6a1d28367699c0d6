import { HOSTNAME } from '../../core/labels.ts';
import type { Node } from '../../platform/facts.ts';
import { memoize } from '../../util/collections.ts';
import type { NodeSet } from './node-set.ts';

export interface Eligible {
  /** Those that nothing rules out. */
  readonly possible: readonly Node[];
  /** Those that qualify by the labels that the files give them. If none does, labels come from elsewhere: `possible`. */
  readonly likely: readonly Node[];
  readonly isGuess: boolean;
}

const asWritten = memoize((nodes: readonly Node[]) => {
  const originals = new Map<Node, Node>();
  for (const node of nodes) {
    const standard = { 'kubernetes.io/os': 'linux', ...(node.name !== undefined && { [HOSTNAME]: node.name }) };
    const complete = { ...node, labels: { ...standard, ...node.labels }, labelsComplete: true };
    originals.set(node.labelsComplete ? node : complete, node);
  }
  return { nodes: [...originals.keys()], originals };
});

/** Node configuration lists only some of a node's labels, so a selector is judged both ways. */
export function eligibleAmong(nodes: readonly Node[], nodeSetOf: (nodes: readonly Node[]) => NodeSet): Eligible {
  const possible = nodeSetOf(nodes).nodes ?? [];
  const written = asWritten(nodes);
  const labelled = (nodeSetOf(written.nodes).nodes ?? []).flatMap((node) => written.originals.get(node) ?? []);
  return { possible, likely: labelled.length > 0 ? labelled : possible, isGuess: labelled.length === 0 };
}
