import { defaultAnnotation, defineRule, isRefused, missedVolumeOf } from '../../src/lint/engine/api.ts';
import { differenceOf } from '../common/mismatch.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A PVC gets a new, empty volume although one was prepared for it',
  check({ cluster, report }) {
    if (cluster.volumes.length === 0) return;
    for (const claim of cluster.claims) {
      const mismatch = missedVolumeOf(claim, cluster);
      if (!mismatch || claim.binding.state !== 'dynamic') continue;
      // A PVC that its driver refuses gets no new volume either.
      if (isRefused(claim, cluster) || (claim.spec.selector && claim.backing.driver)) continue;
      const { claimField, volumeField, clause, help } = differenceOf(claim, mismatch);
      const classObject = claim.classField.isSet ? undefined : claim.binding.storageClass.field;
      report({
        at: claimField,
        label: claimField.isSet ? 'the PVC' : 'no storageClassName',
        message: `${claim.title} will get a new, empty volume while ${mismatch.volume.name} stays unused: that PV ${clause}`,
        help,
        related: [
          { at: volumeField, label: 'the prepared PV' },
          { at: classObject && defaultAnnotation(classObject), label: 'the default StorageClass' },
        ],
      });
    }
  },
});
