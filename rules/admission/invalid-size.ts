import {
  type Claim,
  type Diagnostic,
  defineRule,
  descendants,
  type Field,
  parseQuantity,
  setTo,
} from '../../src/lint/engine/api.ts';
import { sizeLimits, storageSizes } from '../common/validation/claims.ts';
import { diagnosticOf, forbidden, invalid, undecodable, willRefuse } from '../common/validation/refusal.ts';

const SERVER_PATTERN = /^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$/;

const BAD_SUFFIX = "unable to parse quantity's suffix";
const BAD_FORM = `quantities must match the regular expression '${SERVER_PATTERN.source}'`;

export default defineRule({
  severity: 'error',
  summary: 'A size is not a Kubernetes quantity, or is not positive',
  symptoms: [
    'quantities must match the regular expression *',
    BAD_SUFFIX,
    'spec.resources[storage]: Invalid value: *: must be greater than zero',
    'spec.capacity[storage]: Invalid value: *: must be greater than zero',
    'emptyDir.sizeLimit: Forbidden: SizeLimit field must be a valid resource quantity',
  ],
  check({ cluster, report }) {
    const sizes = new Set(storageSizes(cluster));
    for (const at of [...sizes, ...sizeLimits(cluster), ...cluster.claims.flatMap(otherResources)]) {
      if (at.isUnknown) continue;
      const size = parseQuantity(at.value);
      if (!size) {
        report(unparsable(at));
      } else if (size.nanos <= 0n && sizes.has(at)) {
        report(diagnosticOf(invalid(at, 'must be greater than zero', 'Give the size that is needed, such as 1Gi.')));
      } else if (size.nanos < 0n && at.key === 'sizeLimit') {
        const reason = 'SizeLimit field must be a valid resource quantity';
        report(diagnosticOf(forbidden(at, reason, 'sizeLimit is negative', 'Give a positive limit, or remove it.')));
      }
    }
  },
});

/** A claim ignores what it asks of other resources, but it must still be decoded. */
function otherResources({ field }: Claim): Field[] {
  return descendants(field, 'spec.resources.*.*').filter(({ key }) => key !== 'storage');
}

function unparsable(at: Field): Diagnostic {
  const text = String(at.value);
  const [, amount, prefix, binary] = /^(\d+(?:\.\d+)?) *([kmgtp])(i?)b?$/i.exec(text) ?? [];
  const meant = prefix && `${amount}${prefix.toUpperCase()}i`;
  return {
    at,
    label: meant && `did you mean ${meant}?`,
    message: willRefuse(at, `"${text}" is not a quantity`),
    symptom: undecodable(at, SERVER_PATTERN.test(text) ? BAD_SUFFIX : BAD_FORM),
    help: 'Write a number and, with no space, one of Ki, Mi, Gi and Ti (powers of 1024) or k, M, G and T (of 1000).',
    // 10GB may stand for 10G as well as for 10Gi.
    fix: meant ? setTo(at, meant, binary ? 'safe' : 'unsafe') : undefined,
  };
}
