import { type Field, formatPath } from '../../../src/lint/engine/api.ts';
import {
  CASELESS_QUALIFIED_NAME,
  duplicates,
  invalid,
  metadataRefusals,
  QUALIFIED_NAME,
  type Refusals,
  repeats,
  required,
  requiredAs,
} from './refusal.ts';

const MAX_PARAMETERS = 512;
const MAX_PARAMETER_BYTES = 256 * 1024;

export function storageClassRefusals(object: Field): Refusals {
  const terms = object.items('allowedTopologies');
  return [
    metadataRefusals(object),
    requiredAs(object.at('provisioner'), CASELESS_QUALIFIED_NAME),
    parameterRefusals(object.at('parameters')),
    terms.map(termRefusals),
    repeats(terms, meaningOf).map(([at, first]) => ({
      at,
      path: `${formatPath(at.path)}.matchLabelExpressions`,
      cause: 'allowedTopologies lists one term twice',
      error: 'Duplicate value: ""',
      help: 'Remove one of the two.',
      related: [{ at: first, label: 'first listed here' }],
    })),
  ];
}

function termRefusals(term: Field): Refusals {
  const expressions = term.items('matchLabelExpressions');
  const empty = required(term.at('matchLabelExpressions'), '', 'Add an expression, or remove the term.');
  return [
    // The server takes an empty term for a repeat.
    empty && { ...empty, error: 'Duplicate value: ""' },
    duplicates(expressions.map((expression) => expression.at('key'))),
    expressions.map((expression) => [
      requiredAs(expression.at('key'), QUALIFIED_NAME),
      required(expression.at('values')),
      duplicates(expression.items('values')),
    ]),
  ];
}

/** Equal for terms that differ only in order. */
function meaningOf(term: Field): string {
  if (term.isPartlyUnknown) return formatPath(term.path);
  const expressions = term.items('matchLabelExpressions');
  return String(
    expressions.map((each) => JSON.stringify([each.at('key').value, each.strings('values').sort()])).sort(),
  );
}

export function parameterRefusals(at: Field): Refusals {
  const entries = at.entries();
  const size = entries.reduce((sum, [key, { value }]) => sum + Buffer.byteLength(key + value), 0);
  return [
    at.at('').isSet && invalid(at, 'field can not be empty', 'Give every parameter a key.', ''),
    (entries.length > MAX_PARAMETERS || size > MAX_PARAMETER_BYTES) && {
      at,
      cause: `its parameters exceed ${MAX_PARAMETERS} entries or ${MAX_PARAMETER_BYTES} bytes`,
      error: 'Too long',
      help: 'Move bulky settings to a ConfigMap or a Secret that the driver reads.',
    },
  ];
}
