import { memoize, unique } from '../../data/collections.ts';
import type { Field } from '../../data/field.ts';
import { listOf } from '../../data/words.ts';
import type { Node } from '../../platform/facts.ts';
import {
  admits,
  describeTerm,
  HOSTNAME,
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
export interface Region {
  readonly constraints: readonly NodeConstraint[];
  /** Empty when the constraints contradict each other, whatever the nodes. */
  readonly terms: readonly Term[];
  readonly nodes: readonly Node[] | undefined;
}

// Beyond this the product of alternatives is not worth computing: leaving a constraint out only widens the region.
const MAX_TERMS = 5000;

export function everywhere(nodes: readonly Node[]): Region {
  return { constraints: [], terms: [[]], nodes: nodes.length > 0 ? nodes : undefined };
}

export function narrow(region: Region, constraint: NodeConstraint | undefined): Region {
  if (!constraint) return region;
  const constraints = [...region.constraints, constraint];
  if (constraint.isUnknown) return { ...region, constraints };
  const isTooMany = region.terms.length * constraint.terms.length > MAX_TERMS;
  return {
    constraints,
    terms: isTooMany
      ? region.terms
      : region.terms.flatMap((term) => constraint.terms.map((other) => [...term, ...other]).filter(isSatisfiable)),
    nodes: region.nodes && nodesMeeting(region.nodes, constraint),
  };
}

export function intersect(a: Region, b: Region): Region {
  const region = b.constraints.reduce(narrow, a);
  const allowed = new Set(b.nodes);
  return { ...region, nodes: region.nodes?.filter((node) => allowed.has(node)) };
}

/** Empty by contradiction, or because no listed node is left. */
export function isEmpty(region: Region): boolean {
  return region.terms.length === 0 || region.nodes?.length === 0;
}

const filtered = memoize((_: readonly Node[]) => new Map<string, readonly Node[]>());

/** Equal for constraints that admit the same nodes. */
export const keyOfConstraint = memoize(({ terms, isUnknown, waivedWithout }: NodeConstraint) =>
  JSON.stringify([terms, isUnknown, waivedWithout]),
);

function nodesMeeting(nodes: readonly Node[], constraint: NodeConstraint): readonly Node[] {
  const known = filtered(nodes);
  const key = keyOfConstraint(constraint);
  const result = known.get(key) ?? nodes.filter((node) => mayMeet(node, constraint));
  known.set(key, result);
  return result;
}

/** False only when the node provably fails the constraint. */
export function mayMeet(node: Node, { terms, isUnknown, waivedWithout }: NodeConstraint): boolean {
  if (isUnknown || waivedWithout?.every((key) => labelOf(node.labels, key) === undefined)) return true;
  return terms.some((term) => term.every((requirement) => mayAdmit(node, requirement)));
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

/** The values that a label can have in the region by its constraints alone, or undefined when they do not list them. */
export function valuesIn(terms: readonly Term[], key: string): string[] | undefined {
  const lists = terms.map(
    (term) => valuesLeft(term, key) ?? (key === HOSTNAME ? valuesLeft(term, NODE_NAME) : undefined),
  );
  return lists.every((list) => list !== undefined) ? unique(lists.flat()) : undefined;
}

export function describeConstraint({ terms }: Pick<NodeConstraint, 'terms'>): string {
  const hosts = terms.every((term) => term.length === 1) ? valuesIn(terms, HOSTNAME) : undefined;
  if (hosts) return `node ${listOf(hosts, 'or')}`;
  return `a node with ${listOf(unique(terms.map(describeTerm)), 'or')}`;
}
