import {
  type Cluster,
  type Diagnostic,
  defineRule,
  firstOf,
  isOneNode,
  isSinglePod,
  type PodVolume,
  pairsOf,
  usersByInstance,
} from '../../src/lint/engine/api.ts';
import { JOB_COMES_SECOND, SEVERAL_NODES } from '../common/assumptions.ts';
import { storageOf } from '../common/chain.ts';
import { SINGLE_POD_SYMPTOMS, severalPodsOf } from '../common/exclusive.ts';

type ConcurrentPods = Pick<Diagnostic, 'at' | 'subject' | 'assumptions' | 'related'> & { who: string };

export default defineRule({
  severity: 'error',
  summary: 'Several pods use one ReadWriteOncePod PVC',
  symptoms: SINGLE_POD_SYMPTOMS,
  check({ cluster, report }) {
    for (const claim of cluster.claims.filter(isSinglePod)) {
      for (const users of usersByInstance(claim)) {
        const concurrent = firstOf(users, (use) => replicasOf(use, cluster)) ?? firstOf(pairsOf(users), rivalsOf);
        if (!concurrent) continue;
        const { who, assumptions = [], related = [], ...rest } = concurrent;
        // The scheduler enforces the mode, and a pod that names its node meets only the kubelet's check on that node.
        const mayBypass = users.some(({ workload }) => workload.pod.nodeName);
        report({
          ...rest,
          label: 'more than one pod',
          message: `only one pod will start: ${who} use the ReadWriteOncePod ${claim.title}`,
          assumptions: [
            ...assumptions,
            mayBypass && { unless: 'nodeName takes a pod past the scheduler to another node' },
          ],
          symptom: SINGLE_POD_SYMPTOMS[0],
          help: 'Give each pod a PVC of its own, for instance through a claim template, or run a single pod.',
          related: [
            ...related,
            { at: claim.field.at('spec', 'accessModes'), label: 'one pod at a time' },
            storageOf(claim),
          ],
        });
      }
    }
  },
});

function replicasOf({ workload, isPerPod }: PodVolume, cluster: Cluster): ConcurrentPods | undefined {
  const pods = isPerPod || workload.finishes ? undefined : severalPodsOf(workload);
  if (workload.kind !== 'DaemonSet') return pods && { ...pods, subject: pods.assumptions ? undefined : workload };
  const isOne = cluster.isSingleNode || isOneNode(workload.ownNodes);
  return pods && !isOne
    ? { ...pods, subject: workload, assumptions: [isOne === undefined && SEVERAL_NODES] }
    : undefined;
}

function rivalsOf([a, b]: readonly [PodVolume, PodVolume]): ConcurrentPods | undefined {
  if (a.workload.finishes && b.workload.finishes) return undefined;
  return {
    at: b.reference,
    assumptions: [[a, b].some(({ workload }) => workload.kind === 'Job') && JOB_COMES_SECOND],
    who: `${a.workload.title} and ${b.workload.title}`,
    related: [{ at: a.reference, label: 'the other user' }],
  };
}
