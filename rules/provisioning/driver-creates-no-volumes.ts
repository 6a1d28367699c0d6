import { assumedDriverOf, defineRule, provisionRequestsIn, titleOf } from '../../src/lint/engine/api.ts';
import { assumedVolumeList } from '../common/assumptions.ts';
import { chainOf } from '../common/chain.ts';
import { waitingFor } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'A PVC waits on a driver that only mounts existing PVs, or serves none',
  symptoms: [waitingFor('*')],
  check({ cluster, report, unchecked }) {
    for (const { claim, driver, request } of provisionRequestsIn(cluster)) {
      if (driver?.dynamic !== false) continue;
      const volumes = cluster.miss('PersistentVolume');
      const servesVolumes = driver.csi !== false;
      if (servesVolumes && volumes.state === 'unknown') {
        unchecked(volumes.reason, claim.classField);
        continue;
      }
      report({
        at: claim.classField,
        label: 'creates no PVs',
        message: `${claim.title} will stay Pending: the driver for ${titleOf(driver)} creates no PVs, and none in these files fits`,
        assumptions: [servesVolumes && assumedVolumeList(cluster), assumedDriverOf(claim)],
        symptom: request.provisioner ? waitingFor(request.provisioner) : undefined,
        help: servesVolumes
          ? 'Write a PV for it, and name that in volumeName.'
          : 'Use a StorageClass of block or file storage.',
        related: chainOf(claim),
      });
    }
  },
});
