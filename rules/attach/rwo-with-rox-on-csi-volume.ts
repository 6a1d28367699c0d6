import { defineRule, isRefused, pluginForProvisioner } from '../../src/lint/engine/api.ts';
import { usersOf, usersOfVolume } from '../common/chain.ts';
import { accessModeAt } from '../common/drivers/refusals.ts';

const SYMPTOM = 'CSI does not support ReadOnlyMany and ReadWriteOnce on the same PersistentVolume';

export default defineRule({
  severity: 'error',
  summary: 'A CSI PV that is both ReadWriteOnce and ReadOnlyMany cannot be attached',
  symptoms: [SYMPTOM],
  check({ cluster, report }) {
    for (const claim of cluster.claims) {
      const { binding, backing, volume } = claim;
      const modes = (volume ?? claim).accessModes ?? [];
      if (!modes.includes('ReadWriteOnce') || !modes.includes('ReadOnlyMany') || modes.includes('ReadWriteMany'))
        continue;
      const isCsi = volume
        ? backing.sourceType === 'csi'
        : binding.state === 'dynamic' && !pluginForProvisioner(backing.provisioner);
      if (!isCsi || !backing.driver || !backing.attaches || claim.uses.length === 0 || isRefused(claim, cluster))
        continue;
      report({
        at: accessModeAt(volume ?? claim, 'ReadOnlyMany'),
        label: 'beside ReadWriteOnce',
        message: `${claim.title} will bind but not attach: the CSI attacher refuses a PV that lists both ReadWriteOnce and ReadOnlyMany`,
        symptom: SYMPTOM,
        help: 'List one of the two modes.',
        assumptions: [
          backing.driver.storage !== 'block' && { unless: 'the driver is installed with attaching switched off' },
        ],
        related: volume ? usersOfVolume(volume, cluster) : usersOf(claim),
      });
    }
  },
});
