import { assumedDriverOf, dataSourceOf, defineRule, provisionRequestsIn, titleOf } from '../../src/lint/engine/api.ts';
import { chainOf } from '../common/chain.ts';

export default defineRule({
  severity: 'warning',
  summary: 'The provisioner ignores the source of a PVC, which comes up empty',
  check({ cluster, report }) {
    for (const { claim, driver, request, refused } of provisionRequestsIn(cluster)) {
      const reads = request.source === 'claim' ? driver?.clones : request.source !== 'snapshot' || driver?.snapshots;
      if (driver?.csi !== false || refused || reads !== false) continue;
      report({
        at: dataSourceOf(claim).field,
        label: 'never read',
        message: `${claim.title} will bind to an empty volume: ${titleOf(driver)} does not read a PVC's source`,
        assumptions: [assumedDriverOf(claim)],
        help: 'Use a StorageClass of a CSI driver that can restore or clone, or copy the data with a Job.',
        related: chainOf(claim),
      });
    }
  },
});
