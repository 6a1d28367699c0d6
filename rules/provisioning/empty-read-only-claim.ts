import { defineRule, provisionRequestsIn, traitsOf } from '../../src/lint/engine/api.ts';
import { chainOf } from '../common/chain.ts';
import { accessModeAt, reportRefusedClaims, symptomsOf } from '../common/drivers/refusals.ts';

const HELP =
  'Give it a dataSource, or bind it to a volume that holds the data. To only keep pods from writing, ask for a writable mode and mount it with readOnly: true.';

export default defineRule({
  severity: 'error',
  summary: 'A ReadOnlyMany PVC has nothing to fill it',
  symptoms: symptomsOf('empty-read-only'),
  check(context) {
    const { cluster, report, unchecked } = context;
    reportRefusedClaims(context, 'empty-read-only', HELP, (claim) => accessModeAt(claim, 'ReadOnlyMany'));
    for (const { claim, driver, request, refused } of provisionRequestsIn(cluster)) {
      const isReadOnly = claim.accessModes?.length && claim.accessModes.every((mode) => mode === 'ReadOnlyMany');
      if (!isReadOnly || request.source !== 'none' || request.hasSelector !== false) continue;
      if (refused || driver?.dynamic === false || traitsOf(claim, cluster)?.mayBePrefilled) continue;
      // A class for one data set, whose name the PVC takes, hands out a file system that exists.
      if (!driver && claim.name === claim.className) continue;
      const at = accessModeAt(claim, 'ReadOnlyMany');
      const volumes = cluster.miss('PersistentVolume');
      if (volumes.state === 'unknown' && !driver) {
        unchecked(volumes.reason, at);
        continue;
      }
      const outcome = driver ? 'will be empty for good' : 'will be refused, or empty for good';
      report({
        at,
        label: 'read-only, with no source',
        message: `${claim.title} ${outcome}: it is ReadOnlyMany and nothing in these files fills it`,
        assumptions: [!driver && 'its StorageClass makes new, empty volumes'],
        help: HELP,
        severity: 'warning',
        related: chainOf(claim),
      });
    }
  },
});
