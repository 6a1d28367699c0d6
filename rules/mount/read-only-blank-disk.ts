import { assumedDriverOf, defineRule, isBlank, storageKindOf, unsafeFix } from '../../src/lint/engine/api.ts';
import { chainBehind } from '../common/chain.ts';

export default defineRule({
  severity: 'warning',
  summary: 'Every user of a new disk asks for it read-only, so it is never formatted',
  symptoms: [
    'cannot mount unformatted disk * as we are manipulating it in read-only mode',
    'failed to mount unformatted volume as read only',
  ],
  check({ cluster, report }) {
    for (const claim of cluster.claims) {
      const [use] = claim.uses;
      if (!use || !claim.uses.every(({ spec }) => spec.persistentVolumeClaim?.readOnly === true)) continue;
      if (!isBlank(claim) || claim.volumeMode !== 'Filesystem' || storageKindOf(use, cluster) !== 'block') continue;
      // An empty ReadOnlyMany claim is refused earlier, by the driver.
      if (claim.accessModes?.includes('ReadOnlyMany')) continue;
      const at = use.field.at('persistentVolumeClaim', 'readOnly');
      const onMounts = use.mounts.map(({ field }) => ({ set: field.at('readOnly'), to: true }));
      report({
        at,
        label: 'nothing may format it',
        message: `${use.workload.title} will not start: ${claim.title} is a new disk, and every pod in these files asks for it read-only`,
        assumptions: [assumedDriverOf(claim)],
        symptom:
          'MountVolume.MountDevice failed: cannot mount unformatted disk /dev/... as we are manipulating it in read-only mode',
        help: 'Set readOnly on the volumeMounts entry instead, fill the PVC from a dataSource, or let a Job write to it first.',
        related: chainBehind(use, 'makes a blank disk'),
        fix: unsafeFix('make the mounts read-only instead of the volume', { remove: at }, ...onMounts),
      });
    }
  },
});
