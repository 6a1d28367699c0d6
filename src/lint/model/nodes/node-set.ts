import type { Field } from '../../core/field.ts';
import { HOSTNAME } from '../../core/labels.ts';
import type { Node } from '../../platform/facts.ts';
import { cachePer, memoize, unique } from '../../util/collections.ts';
import { listOf } from '../../util/words.ts';
import {
  admits,
  describeTerm,
  isSatisfiable,
  labelOf,
  NODE_NAME,
  type Requirement,
  type Term,
  valuesLeft,
} from './requirements.ts';

/** Alternatives, one of which a node must meet. */
export interface NodeConstraint {
  readonly terms: readonly Term[];
  readonly field: Field;
  /** Part of it is unresolved. It then excludes nothing, but may still pin. */
  readonly isUnknown?: boolean | undefined;
  /** A node with none of these labels passes, as with the zone labels of a volume. */
  readonly waivedWithout?: readonly string[] | undefined;
}

/** A set of nodes, described both by what they must meet and, where the files list the nodes, by those that do. */
export interface NodeSet {
  readonly constraints: readonly NodeConstraint[];
  /** Empty when the constraints contradict each other, whatever the nodes. */
  readonly terms: readonly Term[];
  readonly nodes: readonly Node[] | undefined;
}

// Beyond this the product of alternatives is not worth computing: leaving a constraint out only widens the node set.
const MAX_TERMS = 5000;

export function everywhere(nodes: readonly Node[]): NodeSet {
  return { constraints: [], terms: [[]], nodes: nodes.length > 0 ? nodes : undefined };
}

export function narrow(nodeSet: NodeSet, constraint: NodeConstraint | undefined): NodeSet {
  if (!constraint) return nodeSet;
  const constraints = [...nodeSet.constraints, constraint];
  if (constraint.isUnknown) return { ...nodeSet, constraints };
  const isWaived = constraint.waivedWithout && nodeSet.nodes?.some((node) => waives(node, constraint));
  return {
    constraints,
    terms: isWaived ? nodeSet.terms : product(nodeSet.terms, constraint.terms),
    nodes: nodeSet.nodes && nodesMeeting(nodeSet.nodes, constraint),
  };
}

const satisfiable = memoize((terms: readonly Term[]) => terms.filter(isSatisfiable));

function product(a: readonly Term[], b: readonly Term[]): readonly Term[] {
  if (a.length === 1 && a[0]?.length === 0) return satisfiable(b);
  if (a.length * b.length > MAX_TERMS) return a;
  return a.flatMap((term) => b.map((other) => [...term, ...other]).filter(isSatisfiable));
}

export function intersect(a: NodeSet, b: NodeSet): NodeSet {
  const nodeSet = b.constraints.reduce(narrow, a);
  const allowed = new Set(b.nodes);
  return { ...nodeSet, nodes: nodeSet.nodes?.filter((node) => allowed.has(node)) };
}

/** Empty by contradiction, or because no listed node is left. */
export function isEmpty(nodeSet: NodeSet): boolean {
  return nodeSet.terms.length === 0 || nodeSet.nodes?.length === 0;
}

const filtered = cachePer<readonly Node[], readonly Node[]>();

/** Equal for constraints that admit the same nodes. */
export const keyOfConstraint = memoize(({ terms, isUnknown, waivedWithout }: NodeConstraint) =>
  JSON.stringify([terms, isUnknown, waivedWithout]),
);

function nodesMeeting(nodes: readonly Node[], constraint: NodeConstraint): readonly Node[] {
  return filtered(nodes, keyOfConstraint(constraint), () => nodes.filter((node) => mayMeet(node, constraint)));
}

/** False only when the node provably fails the constraint. */
export function mayMeet(node: Node, constraint: NodeConstraint): boolean {
  if (constraint.isUnknown || waives(node, constraint)) return true;
  return constraint.terms.some((term) => term.every((requirement) => mayAdmit(node, requirement)));
}

function waives(node: Node, { waivedWithout }: NodeConstraint): boolean {
  return waivedWithout?.every((key) => labelOf(node.labels, key) === undefined) ?? false;
}

function mayAdmit(node: Node, requirement: Requirement): boolean {
  const value = valueOnNode(node, requirement.key);
  if (value === undefined && (requirement.key === NODE_NAME || !node.labelsComplete)) return true;
  return admits(requirement, value);
}

export function valueOnNode(node: Node, key: string): string | undefined {
  if (key === NODE_NAME) return node.name;
  return labelOf(node.labels, key) ?? (key === HOSTNAME && !node.labelsComplete ? node.name : undefined);
}

/** The values that a label can have by the constraints alone, or undefined when they do not list them. */
export function valuesIn(terms: readonly Term[], key: string): string[] | undefined {
  const lists = terms.map((term) => valuesLeft(term, key));
  return lists.every((list) => list !== undefined) ? unique(lists.flat()) : undefined;
}

/** The nodes that the terms name, taking a node's name for its hostname. */
export const hostsIn = memoize((terms: readonly Term[]) => {
  const renamed = (term: Term) => term.map((each) => (each.key === NODE_NAME ? { ...each, key: HOSTNAME } : each));
  return valuesIn(terms.map(renamed), HOSTNAME);
});

export function describeConstraint({ terms }: Pick<NodeConstraint, 'terms'>): string {
  const hosts = terms.every((term) => term.length === 1) ? hostsIn(terms) : undefined;
  if (hosts?.length) return `node ${listOf(hosts, 'or')}`;
  return `a node with ${listOf(unique(terms.map(describeTerm)), 'or')}`;
}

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
