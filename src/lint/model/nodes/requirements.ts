import type { Field } from '../../core/field.ts';
import { groupBy } from '../../util/collections.ts';

/** Stands for the node's name, which usually equals its hostname label but need not. */
export const NODE_NAME = 'metadata.name';

export interface Requirement {
  readonly key: string;
  readonly operator: string;
  readonly values: readonly string[];
}

/** Requirements that must all hold. */
export type Term = readonly Requirement[];

export function requirementsIn(expressions: Field): Requirement[] {
  return expressions.items().flatMap((expression) => {
    const key = expression.at('key').string();
    const operator = expression.at('operator').string() ?? 'In';
    return key === undefined ? [] : [{ key, operator, values: expression.strings('values') }];
  });
}

export function labelRequirements(labels: Field): Requirement[] {
  return labels.entries().map(([key, value]) => ({ key, operator: 'In', values: [value.string() ?? ''] }));
}

/** A label selector's `matchLabels` and `matchExpressions`. */
export function selectorTerm(selector: Field): Term {
  return [...labelRequirements(selector.at('matchLabels')), ...requirementsIn(selector.at('matchExpressions'))];
}

export function admits({ operator, values }: Requirement, value: string | undefined): boolean {
  if (value === undefined) return operator === 'NotIn' || operator === 'DoesNotExist';
  switch (operator) {
    case 'In':
      return values.includes(value);
    case 'NotIn':
      return !values.includes(value);
    case 'Gt':
      return Number(value) > Number(values[0]);
    case 'Lt':
      return Number(value) < Number(values[0]);
    default:
      return operator !== 'DoesNotExist';
  }
}

export function labelOf(labels: Readonly<Record<string, string>> | undefined, key: string): string | undefined {
  return labels && Object.hasOwn(labels, key) ? labels[key] : undefined;
}

export function matchesLabels(term: Term, labels: Readonly<Record<string, string>> | undefined): boolean {
  return term.every((requirement) => admits(requirement, labelOf(labels, requirement.key)));
}

/** The values that a term leaves for a key, or undefined when it does not list them. */
export function valuesLeft(term: Term, key: string): string[] | undefined {
  const onKey = term.filter((requirement) => requirement.key === key);
  const listed = onKey.find(({ operator }) => operator === 'In');
  return listed?.values.filter((value) => onKey.every((requirement) => admits(requirement, value)));
}

/** Whether any node at all could meet the term. */
export function isSatisfiable(term: Term): boolean {
  if (term.length < 2) return true;
  return [...groupBy(term, ({ key }) => key)].every(([key, onKey]) => {
    const values = valuesLeft(onKey, key);
    if (values) return values.length > 0;
    const mustBeAbsent = onKey.some(({ operator }) => operator === 'DoesNotExist');
    return !mustBeAbsent || onKey.every((requirement) => admits(requirement, undefined));
  });
}

export function describeTerm(term: Term): string {
  const describe = ({ key, operator, values }: Requirement): string => {
    const label = key === NODE_NAME ? 'node name' : key;
    if (operator === 'Exists') return label;
    if (operator === 'DoesNotExist') return `no ${label}`;
    if (values.length === 1)
      return `${label}${{ In: '=', NotIn: '!=', Gt: '>', Lt: '<' }[operator] ?? ' '}${values[0]}`;
    return `${label} ${operator === 'In' ? 'in' : 'not in'} (${values.join(', ')})`;
  };
  return term.map(describe).join(', ');
}
