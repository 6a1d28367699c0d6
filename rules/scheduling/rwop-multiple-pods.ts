import { type Diagnosis, defineRule } from '../../src/lint/engine/rule.ts';
import { describeClaim, describeWorkload } from '../../src/lint/model/describe.ts';
import { isOneNode } from '../../src/lint/model/placement.ts';
import { pairsOf, usersByInstance } from '../../src/lint/model/sharing.ts';
import type { Cluster, PodVolume } from '../../src/lint/model/types.ts';
import { referenceOf, storageOf } from '../common/chain.ts';
import { isSinglePod, SINGLE_POD_SYMPTOMS } from '../common/exclusive.ts';

type Crowd = Pick<Diagnosis, 'at' | 'severity' | 'related'> & { who: string };

export default defineRule({
  id: 'rwop-multiple-pods',
  stage: 'scheduling',
  severity: 'error',
  summary: 'Several pods use one ReadWriteOncePod claim',
  symptoms: SINGLE_POD_SYMPTOMS,
  check({ cluster, report }) {
    for (const claim of cluster.claims.filter(isSinglePod)) {
      for (const users of usersByInstance(claim)) {
        const crowd =
          users.map((use) => replicasOf(use, cluster)).find(Boolean) ?? pairsOf(users).map(rivalsOf).find(Boolean);
        if (!crowd) continue;
        // The scheduler enforces the mode, and a pod that names its node meets only the kubelet's check on that node.
        const mayBypass = users.some(({ workload }) => workload.pod.nodeName);
        report({
          at: crowd.at,
          severity: mayBypass ? 'warning' : crowd.severity,
          label: 'more than one pod',
          message: `only one pod will start: ${crowd.who} use the ReadWriteOncePod ${describeClaim(claim)}`,
          symptom: SINGLE_POD_SYMPTOMS[0],
          help: 'Give each pod a claim of its own, for instance through a claim template, or run a single pod.',
          related: [
            ...(crowd.related ?? []),
            { at: claim.field.at('spec', 'accessModes'), label: 'one pod at a time' },
            storageOf(claim),
          ],
        });
      }
    }
  },
});

function replicasOf({ workload, isPerPod }: PodVolume, cluster: Cluster): Crowd | undefined {
  const { min = 0, max = 0, minField, maxField } = workload.replicas;
  const name = describeWorkload(workload);
  if (isPerPod || workload.finishes) return undefined;
  if (workload.kind === 'DaemonSet') {
    const isOne = cluster.isSingleNode || isOneNode(workload.ownRegion);
    return isOne
      ? undefined
      : { at: minField, severity: isOne === false ? 'error' : 'warning', who: `the pods of ${name}` };
  }
  if (min > 1) return { at: minField, severity: 'error', who: `the ${min} replicas of ${name}` };
  return max > 1 ? { at: maxField, severity: 'warning', who: `up to ${max} replicas of ${name}` } : undefined;
}

function rivalsOf([a, b]: readonly [PodVolume, PodVolume]): Crowd | undefined {
  if (a.workload.finishes && b.workload.finishes) return undefined;
  // A Job that gets the claim first finishes and hands it over.
  const mayTakeTurns = [a, b].some(({ workload }) => workload.kind === 'Job');
  return {
    at: referenceOf(b),
    severity: mayTakeTurns ? 'warning' : 'error',
    who: `${describeWorkload(a.workload)} and ${describeWorkload(b.workload)}`,
    related: [{ at: referenceOf(a), label: 'the other user' }],
  };
}
