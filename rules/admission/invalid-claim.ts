import { type Claim, type Diagnostic, defineRule, writtenClaims } from '../../src/lint/engine/api.ts';
import { claimRefusals } from '../common/validation/claims.ts';
import { reportRefusals } from '../common/validation/refusal.ts';

const MOST_MISTAKES = 2;

export default defineRule({
  severity: 'error',
  summary: 'A PVC or claim template lacks a required field or contradicts itself',
  symptoms: [
    'spec.accessModes: Required value: at least 1 access mode is required',
    'spec.resources[storage]: Required value',
    'The PersistentVolumeClaim * is invalid: spec.accessModes: Forbidden: may not use ReadWriteOncePod with other access modes',
    'The PersistentVolumeClaim * is invalid: *: Invalid value: *: a lowercase RFC 1123 subdomain must consist of *',
    'spec: Invalid value: *: must match dataSourceRef',
    "Invalid value: *: must be 'PersistentVolumeClaim' when referencing the default apiGroup",
  ],
  check({ cluster, report }) {
    const mayExist = cluster.miss('PersistentVolumeClaim').state !== 'absent';
    const claims = writtenClaims(cluster);
    const resizes = new Set(mayExist ? claims.filter(onlyResizes) : []);
    // One such PVC may be a mistake. Several are a habit.
    const habit = resizes.size > MOST_MISTAKES && ({ severity: 'info' } as const);
    const reportResize = (diagnostic: Diagnostic) =>
      report({ ...diagnostic, ...habit, assumptions: [{ unless: 'the PVC already exists' }] });
    for (const claim of claims) reportRefusals(resizes.has(claim) ? reportResize : report, claimRefusals(claim));
  },
});

/** A size and nothing else, for a claim that nothing here mounts, is how one made by an operator is grown. */
function onlyResizes({ spec, size, uses }: Claim): boolean {
  return size !== undefined && uses.length === 0 && Object.keys(spec).length === 1;
}
