import { defineRule, STORAGE_GROUP } from '../../src/lint/engine/api.ts';
import { tokenLifetime } from '../common/validation/pod-sources.ts';
import { metadataRefusals, repeats, reportRefusals } from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'error',
  summary: 'A CSIDriver has a malformed name or token request',
  symptoms: [
    'The CSIDriver * is invalid: metadata.name: Invalid value: *',
    'spec.tokenRequests[*].audience: Duplicate value: *',
    'spec.tokenRequests[*].expirationSeconds: Invalid value: *: may not specify a duration *',
  ],
  check({ cluster, report }) {
    for (const driver of cluster.objects(STORAGE_GROUP, 'CSIDriver')) {
      const requests = driver.items('spec', 'tokenRequests');
      const known = requests.filter((request) => !request.at('audience').isUnknown);
      reportRefusals(report, [
        metadataRefusals(driver),
        requests.map((request) => tokenLifetime(request.at('expirationSeconds'))),
        // An empty audience is valid, and counts like any other.
        repeats(known, (request) => request.at('audience').value ?? '').map(([request]) => ({
          at: request.at('audience'),
          cause: 'two token requests have the same audience',
          error: `Duplicate value: "${request.at('audience').value ?? ''}"`,
          help: 'Remove one of the two.',
        })),
      ]);
    }
  },
});
