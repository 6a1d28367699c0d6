import { defineRule, isSinglePod } from '../../src/lint/engine/api.ts';
import { SINGLE_POD_SYMPTOMS } from '../common/exclusive.ts';
import { ROLLOUT_STUCK, stopOldPodFirst } from '../common/strategy.ts';

export default defineRule({
  severity: 'error',
  summary: 'A rolling update deadlocks on a ReadWriteOncePod PVC',
  symptoms: [...SINGLE_POD_SYMPTOMS, ROLLOUT_STUCK],
  yieldsTo: ['rwop-multiple-pods'],
  check({ cluster, report }) {
    for (const workload of cluster.workloads) {
      if (!workload.rollout.keepsOldPods || workload.pod.nodeName) continue;
      const shared = workload.volumes.flatMap((volume) => (volume.isPerPod ? [] : (volume.claim?.value ?? [])));
      const claim = shared.find(isSinglePod);
      if (!claim) continue;
      report({
        ...stopOldPodFirst(workload),
        subject: workload,
        message: `every rollout of ${workload.title} will hang: the new pod waits for the ReadWriteOncePod ${claim.title}, which the old pod keeps`,
        symptom: SINGLE_POD_SYMPTOMS[0],
        related: [{ at: claim.field.at('spec', 'accessModes'), label: 'one pod at a time' }],
      });
    }
  },
});
