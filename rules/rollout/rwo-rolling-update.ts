import {
  assumedDriverOf,
  defineRule,
  domainsOf,
  exclusiveDisks,
  HOSTNAME,
  neverStalls,
  selfRepulsions,
  type Workload,
} from '../../src/lint/engine/api.ts';
import { describeDisk, MULTI_ATTACH_SYMPTOMS, multiAttachEvent, relatedToDisk } from '../common/exclusive.ts';
import { ROLLOUT_STUCK, stopOldPodFirst } from '../common/strategy.ts';

export default defineRule({
  severity: 'error',
  summary: 'A rolling update deadlocks on a ReadWriteOnce volume that the old pod still holds',
  symptoms: [...MULTI_ATTACH_SYMPTOMS, ROLLOUT_STUCK],
  yieldsTo: ['rwo-multiple-replicas'],
  check({ cluster, report, unchecked }) {
    const reported = new Set<Workload>();
    for (const use of exclusiveDisks(cluster).flat()) {
      const { workload, isPerPod } = use.volume;
      const { rollout, placement } = workload;
      if (workload.kind !== 'Deployment' || isPerPod || !rollout.keepsOldPods) continue;
      if (placement.isOneNode || reported.has(workload) || neverStalls(use.claim, cluster)) continue;
      const repulsion = selfRepulsions(workload).find(
        ({ topologyKey, isPerRevision }) =>
          !isPerRevision && (topologyKey === HOSTNAME || (domainsOf(workload, topologyKey)?.count ?? 0) > 1),
      );
      if (use.uncertainty || (placement.isOneNode === undefined && !repulsion)) {
        const reason = use.uncertainty ?? 'its pods may be held to one node';
        unchecked(`a rolling update on a ReadWriteOnce PVC may hang, but ${reason}`, rollout.field);
        continue;
      }
      reported.add(workload);
      const when = repulsion
        ? 'will hang, as anti-affinity sends the new pod to another node'
        : 'will hang when the new pod lands on another node';
      report({
        ...stopOldPodFirst(workload),
        ...(!repulsion && { severity: 'warning' }),
        subject: workload,
        message: `a rollout of ${workload.title} ${when}: it waits for ${describeDisk(use)}, which the old pod keeps`,
        assumptions: [assumedDriverOf(use.claim)],
        symptom: multiAttachEvent(use),
        related: [{ at: repulsion?.field, label: 'keeps old and new pod apart' }, ...relatedToDisk(use)],
      });
    }
  },
});
