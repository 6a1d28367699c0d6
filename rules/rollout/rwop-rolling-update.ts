import { defineRule, describeClaim, describeWorkload, isSinglePod, valueIn } from '../../src/lint/engine/api.ts';
import { SINGLE_POD_SYMPTOMS } from '../common/exclusive.ts';
import { ROLLOUT_STUCK, stopOldPodFirst } from '../common/strategy.ts';

export default defineRule({
  id: 'rwop-rolling-update',
  stage: 'rollout',
  severity: 'error',
  summary: 'A rolling update deadlocks on a ReadWriteOncePod PVC',
  symptoms: [...SINGLE_POD_SYMPTOMS, ROLLOUT_STUCK],
  yieldsTo: ['rwop-multiple-pods'],
  check({ cluster, report }) {
    for (const workload of cluster.workloads) {
      if (!workload.rollout.keepsOldPods || workload.pod.nodeName) continue;
      const shared = workload.volumes.flatMap((volume) => (volume.isPerPod ? [] : (valueIn(volume.claim) ?? [])));
      const claim = shared.find(isSinglePod);
      if (!claim) continue;
      report({
        ...stopOldPodFirst(workload),
        subject: workload,
        message: `every rollout of ${describeWorkload(workload)} will hang: the new pod waits for the ReadWriteOncePod ${describeClaim(claim)}, which the old pod keeps`,
        symptom: SINGLE_POD_SYMPTOMS[0],
        related: [{ at: claim.field.at('spec', 'accessModes'), label: 'one pod at a time' }],
      });
    }
  },
});
