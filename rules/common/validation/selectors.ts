import { descendants, type Field } from '../../../src/lint/engine/api.ts';
import {
  DNS_SUBDOMAIN,
  forbidden,
  invalid,
  isBlank,
  isFilled,
  LABEL_VALUE,
  labelRefusals,
  malformed,
  QUALIFIED_NAME,
  type Refusal,
  type Refusals,
  required,
  requiredAs,
} from './refusal.ts';

export function labelSelectorRefusals(selector: Field): Refusals {
  return [labelRefusals(selector.at('matchLabels')), selector.items('matchExpressions').map(expressionRefusals)];
}

export function nodeSelectorRefusals(selector: Field): Refusals {
  const terms = selector.at('nodeSelectorTerms');
  return [
    required(terms, 'must have at least one node selector term'),
    descendants(terms, '*.matchExpressions.*').map(expressionRefusals),
    descendants(terms, '*.matchFields.*').map(fieldRefusals),
  ];
}

function expressionRefusals(expression: Field): Refusals {
  const values = expression.at('values');
  return [
    requiredAs(expression.at('key'), QUALIFIED_NAME),
    required(expression.at('operator')) || valueCountRefusal(expression.at('operator').string(), values),
    values.items().map((value) => malformed(value, LABEL_VALUE)),
  ];
}

function valueCountRefusal(operator: string | undefined, values: Field): Refusal | false {
  if (operator === 'In' || operator === 'NotIn') {
    return required(values, "must be specified when `operator` is 'In' or 'NotIn'");
  }
  if (operator === 'Gt' || operator === 'Lt') {
    return exactlyOne(values, "must be specified single value when `operator` is 'Lt' or 'Gt'");
  }
  const reason = "may not be specified when `operator` is 'Exists' or 'DoesNotExist'";
  const help = 'Remove the values, or use the operator In.';
  return operator !== undefined && isFilled(values) && forbidden(values, reason, `${operator} takes no values`, help);
}

function exactlyOne(values: Field, detail: string): Refusal | false {
  if (!isBlank(values) && values.items().length < 2) return false;
  const cause = 'this requirement takes exactly one value';
  return { at: values, cause, error: `Required value: ${detail}`, help: 'List one value.' };
}

function fieldRefusals(requirement: Field): Refusals {
  const [key, operator] = [requirement.at('key'), requirement.at('operator')];
  const help = 'matchFields can only compare metadata.name by In or NotIn. Use matchExpressions for labels.';
  if (!key.isUnknown && key.value !== 'metadata.name') return invalid(key, 'not a valid field selector key', help);
  if (!operator.isUnknown && operator.value !== 'In' && operator.value !== 'NotIn') {
    return invalid(operator, 'not a valid selector operator', help);
  }
  const detail = "must be only one value when `operator` is 'In' or 'NotIn' for node field selector";
  return exactlyOne(requirement.at('values'), detail) || requiredAs(requirement.at('values', 0), DNS_SUBDOMAIN);
}
