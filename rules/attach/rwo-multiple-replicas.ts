import { defineRule, exclusiveDisks, type Flaw, neverStalls, type Workload } from '../../src/lint/engine/api.ts';
import { SEVERAL_NODES } from '../common/assumptions.ts';
import {
  assumedAttachmentOf,
  describeDisk,
  MULTI_ATTACH_SYMPTOMS,
  multiAttachEvent,
  relatedToDisk,
  severalPodsOf,
} from '../common/exclusive.ts';

type ConcurrentPods = Omit<Flaw, 'cause'> & { outcome: string; who: string };

export default defineRule({
  severity: 'error',
  summary: 'Pods of one workload on several nodes share a ReadWriteOnce volume',
  symptoms: MULTI_ATTACH_SYMPTOMS,
  check({ cluster, report, unchecked }) {
    const reported = new Set<Workload>();
    // Certain ones first, since each workload is reported once.
    const uses = exclusiveDisks(cluster)
      .flat()
      .sort((a, b) => Number(Boolean(a.uncertainty)) - Number(Boolean(b.uncertainty)));
    for (const use of uses) {
      const { workload, isPerPod } = use.volume;
      if (isPerPod || workload.placement.isOneNode || reported.has(workload)) continue;
      const concurrent = concurrentPodsOf(workload);
      if (!concurrent) {
        if (workload.replicas.max === undefined)
          unchecked('the number of replicas on a ReadWriteOnce PVC is not resolved', workload.replicas.maxField);
        continue;
      }
      if (!workload.finishes && neverStalls(use.claim, cluster)) continue;
      reported.add(workload);
      const { outcome, who, assumptions = [], ...rest } = concurrent;
      report({
        ...rest,
        // What the autoscaler may add is no reason to keep quiet about the rollout of one replica.
        subject: (workload.replicas.min ?? 1) > 1 ? workload : undefined,
        message: `${outcome}: ${who} share ${describeDisk(use)}`,
        assumptions: [
          ...assumptions,
          assumedAttachmentOf(use),
          workload.placement.isOneNode === undefined && SEVERAL_NODES,
        ],
        symptom: multiAttachEvent(use),
        related: [
          { at: rest.at.resource !== workload.field.resource && use.volume.reference, label: 'each replica mounts it' },
          ...relatedToDisk(use),
        ],
      });
    }
  },
});

function concurrentPodsOf(workload: Workload): ConcurrentPods | undefined {
  const { kind, title, replicas } = workload;
  const pods = severalPodsOf(workload);
  if (!pods) return undefined;
  if (kind === 'DaemonSet') {
    const help =
      'Give each pod its own storage with a hostPath or an ephemeral volume, or use a ReadWriteMany StorageClass.';
    return { ...pods, outcome: 'only one pod will start', help };
  }
  if (workload.finishes) {
    // Pods of an indexed or a work-queue Job may wait for each other. Others are only slowed.
    const job = kind === 'Job' ? workload.field.at('spec') : workload.field.at('spec', 'jobTemplate', 'spec');
    const areIndependent = job.at('completions').isSet && job.at('completionMode').value !== 'Indexed';
    return {
      at: replicas.maxField,
      label: 'pods at once',
      outcome: 'pods on different nodes will have to take turns',
      who: `the ${replicas.max} parallel pods of ${title}`,
      help: 'Use a ReadWriteMany StorageClass, or set parallelism to 1.',
      ...(areIndependent ? { severity: 'info' } : { severity: 'warning' }),
    };
  }
  const help =
    kind === 'StatefulSet'
      ? 'Give each replica its own PVC through volumeClaimTemplates, use a ReadWriteMany StorageClass, or run one replica.'
      : 'Use a StatefulSet with a claim template, a ReadWriteMany StorageClass, or one replica.';
  return { ...pods, outcome: 'replicas on a second node will never start', help };
}
