import { defineRule, plural } from '../../src/lint/engine/api.ts';
import { assumedVolumeList } from '../common/assumptions.ts';
import { PENDING_SYMPTOMS, pendingEvent } from '../common/pending.ts';

export default defineRule({
  severity: 'error',
  summary: 'Replacement pods find no static volume left for their ephemeral PVCs',
  symptoms: PENDING_SYMPTOMS,
  check({ cluster, report }) {
    for (const claim of cluster.claims) {
      const { binding, count } = claim;
      const workload = claim.uses[0]?.workload;
      if (claim.form !== 'ephemeral' || binding.state !== 'static' || !workload) continue;
      if (workload.kind === 'Pod' || workload.finishes) continue;
      const miss = cluster.miss('PersistentVolume');
      const mayProvision = claim.storageClass.state === 'unknown' || claim.storageClass.value?.isDynamic;
      // A released volume is not offered again unless it is recycled, so each new pod needs one that was never used.
      const isRecycled = binding.volumes.every(({ spec }) => spec.persistentVolumeReclaimPolicy === 'Recycle');
      const needed = isRecycled ? count + Number(workload.rollout.keepsOldPods === true) : 2 * count;
      if (mayProvision || miss.state === 'unknown' || binding.supply >= needed) continue;
      report({
        at: claim.classField,
        assumptions: [assumedVolumeList(cluster)],
        label: 'a new PVC for every new pod',
        message: `a rollout of ${workload.title} will hang: each new pod needs an unused PV for ${claim.name}, and only ${plural(binding.supply, 'PV fits', 'PVs fit')}`,
        symptom: pendingEvent(claim),
        help: 'Use a StorageClass that provisions volumes, or mount an ordinary PVC, which new pods can take over.',
        related: binding.volumes.slice(0, 3).map(({ field }) => ({ at: field, label: 'used up by the first pod' })),
      });
    }
  },
});
