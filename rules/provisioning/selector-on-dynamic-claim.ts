import {
  assumedDriverOf,
  defineRule,
  missedVolumeOf,
  provisionRequestsIn,
  titleOf,
  unique,
} from '../../src/lint/engine/api.ts';
import { assumedVolumeList } from '../common/assumptions.ts';
import { chainOf } from '../common/chain.ts';
import { flawOf, symptomsOf, withMissedVolume } from '../common/drivers/refusals.ts';

const CSI_MESSAGE = 'claim Selector is not supported';
const HELP = 'Remove the selector to get a new volume, or create a PV of this StorageClass that it matches.';

export default defineRule({
  severity: 'error',
  summary: 'A PVC with a selector matches no PV, and no driver will make one',
  symptoms: unique([
    CSI_MESSAGE,
    'claim.Spec.Selector is not supported for dynamic provisioning on *',
    ...symptomsOf('selector'),
  ]),
  check({ cluster, reportFlaw, unchecked }) {
    for (const { claim, driver, request, refused } of provisionRequestsIn(cluster)) {
      if (!request.hasSelector || !driver || driver.dynamic === false) continue;
      const own = refused?.refusal.fault === 'selector' ? refused : undefined;
      if (!own && (driver.csi === false || (refused && missedVolumeOf(claim, cluster)))) continue;
      const at = claim.field.at('spec', 'selector');
      const volumes = cluster.miss('PersistentVolume');
      if (volumes.state === 'unknown' || at.isPartlyUnknown) {
        unchecked(volumes.state === 'unknown' ? volumes.reason : 'the selector of a PVC is not resolved', at);
        continue;
      }
      const ofCsi = { cause: `${titleOf(driver)} refuses a PVC with a selector`, symptom: undefined };
      const { cause, symptom = CSI_MESSAGE } = own ? flawOf(own, at, HELP) : ofCsi;
      const flaw = {
        at,
        label: 'only an existing PV can meet this',
        cause: `no PV matches it, and ${cause}`,
        assumptions: [assumedVolumeList(cluster), own?.assumption, assumedDriverOf(claim)],
        symptom,
        help: HELP,
        related: chainOf(claim),
      };
      reportFlaw(`${claim.title} will stay Pending`, withMissedVolume(flaw, claim, cluster));
    }
  },
});
