import { defineRule, listOf, narrow, uniqueBy } from '../../src/lint/engine/api.ts';
import {
  assumedSupply,
  describeLimit,
  emptyAssuming,
  limitedWorkloads,
  PLACEMENT_SYMPTOMS,
  placementEvent,
  relatedToLimit,
} from '../common/nodes/placement.ts';

export default defineRule({
  severity: 'error',
  summary: 'No node can reach all the volumes of one pod',
  symptoms: PLACEMENT_SYMPTOMS,
  check({ cluster, report }) {
    for (const workload of limitedWorkloads(cluster)) {
      const { ownNodes, placement } = workload;
      const assumptions = emptyAssuming(placement.nodeSet, cluster);
      const isEmptyWith = (limits: typeof placement.limits) =>
        emptyAssuming(limits.map(({ constraint }) => constraint).reduce(narrow, ownNodes), cluster);
      if (!assumptions || placement.limits.some((limit) => isEmptyWith([limit]))) continue;
      // Drop the volumes that play no part, so that the message names only those that clash.
      const clashing = placement.limits.reduce((kept, limit) => {
        const rest = kept.filter((other) => other !== limit);
        return isEmptyWith(rest) ? rest : kept;
      }, placement.limits);
      const last = clashing.at(-1);
      if (!last) continue;
      const cause = isEmptyWith(clashing)
        ? `no node it may run on reaches all its volumes, as ${listOf(clashing.map(describeLimit))}`
        : 'no node it may run on has a separate volume for each of its PVCs';
      report({
        at: last.volume.reference,
        assumptions: [...assumptions, assumedSupply(clashing, cluster)],
        label: 'not where the other volumes are',
        message: `${workload.title} will stay Pending: ${cause}`,
        symptom: placementEvent(last),
        help: 'Put the volumes on one node or in one zone, or split the pod in two.',
        // Claims that draw on the same volumes would show them twice.
        related: uniqueBy(clashing.flatMap(relatedToLimit), (entry) => entry?.at),
      });
    }
  },
});
