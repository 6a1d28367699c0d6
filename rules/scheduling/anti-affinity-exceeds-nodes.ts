import { defineRule } from '../../src/lint/engine/api.ts';
import { ANTI_AFFINITY, roomFor } from '../common/nodes/placement.ts';

export default defineRule({
  severity: 'error',
  summary: 'More replicas must be kept apart than there are nodes for them and their volumes',
  symptoms: [ANTI_AFFINITY, "node(s) didn't satisfy existing pods anti-affinity rules"],
  check({ cluster, report }) {
    for (const workload of cluster.workloads) {
      const { min = 0, minField } = workload.replicas;
      const room = min > 1 ? roomFor(workload, cluster) : undefined;
      if (!room || room.pods >= min) continue;
      report({
        at: minField,
        assumptions: room.assumptions,
        label: `room for ${room.pods}`,
        message: `${min - room.pods} of the ${min} replicas of ${workload.title} will stay Pending: they must be kept apart, and ${room.clause}`,
        symptom: ANTI_AFFINITY,
        help: `Run at most ${room.pods}, make the anti-affinity preferred, or provide more nodes, each with its own volume.`,
        related: [{ at: room.rule.field, label: 'keeps them apart' }, ...room.related],
      });
    }
  },
});
