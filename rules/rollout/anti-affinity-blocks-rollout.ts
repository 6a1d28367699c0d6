import { defineRule, plural } from '../../src/lint/engine/api.ts';
import { ANTI_AFFINITY, roomFor } from '../common/nodes/placement.ts';
import { ROLLOUT_STUCK, stopOldPodFirst } from '../common/strategy.ts';

export default defineRule({
  severity: 'error',
  summary: 'Anti-affinity leaves no node for the extra pod of a rolling update',
  symptoms: [ANTI_AFFINITY, ROLLOUT_STUCK],
  check({ cluster, report }) {
    for (const workload of cluster.workloads) {
      const room = workload.rollout.keepsOldPods ? roomFor(workload, cluster) : undefined;
      if (!room || room.pods !== workload.replicas.min || room.rule.isPerRevision) continue;
      report({
        ...stopOldPodFirst(workload),
        assumptions: room.assumptions,
        message: `every rollout of ${workload.title} will hang: the new pod must keep away from ${plural(room.pods, 'old one')}, and ${room.clause}`,
        symptom: ANTI_AFFINITY,
        related: [{ at: room.rule.field, label: 'keeps old and new pods apart' }, ...room.related],
      });
    }
  },
});
