import { defineRule } from '../../src/lint/engine/rule.ts';
import { claimRefusals } from '../shared/validation/claims.ts';
import { reportRefusals } from '../shared/validation/refusal.ts';
import { writtenClaims } from '../shared/validation/subjects.ts';

export default defineRule({
  id: 'invalid-claim',
  stage: 'admission',
  severity: 'error',
  summary: 'A claim or claim template lacks a required field or contradicts itself',
  symptoms: [
    'spec.accessModes: Required value: at least 1 access mode is required',
    'spec.resources[storage]: Required value',
    'The PersistentVolumeClaim * is invalid: spec.accessModes: Forbidden: may not use ReadWriteOncePod with other access modes',
    'The PersistentVolumeClaim * is invalid: *: Invalid value: *: a lowercase RFC 1123 subdomain must consist of *',
    'spec: Invalid value: *: must match dataSourceRef',
    "Invalid value: *: must be 'PersistentVolumeClaim' when referencing the default apiGroup",
  ],
  check({ cluster, report }) {
    for (const claim of writtenClaims(cluster)) reportRefusals(report, claimRefusals(claim));
  },
});
