import {
  defineRule,
  describeWorkload,
  groupBy,
  isAtLeast,
  isMounted,
  relatedAt,
  valueIn,
} from '../../src/lint/engine/api.ts';
import { referenceOf } from '../common/chain.ts';

export default defineRule({
  id: 'claim-under-two-names',
  stage: 'mount',
  severity: 'error',
  summary: 'A pod lists one PVC as two volumes, which hangs the kubelet before 1.35',
  symptoms: ['Unable to attach or mount volumes: unmounted volumes=[*]*: timed out waiting for the condition'],
  check({ cluster, report }) {
    const isFixed = isAtLeast(cluster.facts.kubernetesVersion, '1.35');
    if (isFixed) return;
    for (const workload of cluster.workloads) {
      const used = workload.volumes.filter(isMounted);
      for (const [claimName, [first, second]] of groupBy(used, ({ spec }) => spec.persistentVolumeClaim?.claimName)) {
        if (!claimName || !first || !second || first.name === second.name) continue;
        report({
          at: referenceOf(second),
          label: 'the same PVC again',
          assumptions: [isFixed === undefined && 'the cluster is older than Kubernetes 1.35'],
          message: `${describeWorkload(workload)} will hang in ContainerCreating: PVC ${claimName} is both volume ${first.name} and volume ${second.name}`,
          symptom: `Unable to attach or mount volumes: unmounted volumes=[${first.name}]: timed out waiting for the condition`,
          help: `Remove volume ${second.name} and let its mounts name ${first.name}. One volume can be mounted many times, each with its own subPath.`,
          related: [
            relatedAt(referenceOf(first), 'first listed here'),
            relatedAt(valueIn(first.claim)?.field.at('metadata', 'name'), 'the PVC'),
          ],
          fix: {
            safety: 'unsafe',
            description: `mount volume ${first.name} in place of ${second.name}`,
            edits: [
              ...[...second.mounts, ...second.devices].map(({ field }) => ({ set: field.at('name'), to: first.name })),
              { remove: second.field },
            ],
          },
        });
      }
    }
  },
});
