import { defineRule, groupBy, isAtLeast, isMounted, unsafeFix } from '../../src/lint/engine/api.ts';

export default defineRule({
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
        const renames = [...second.mounts, ...second.devices].map(({ field }) => ({
          set: field.at('name'),
          to: first.name,
        }));
        report({
          at: second.reference,
          label: 'the same PVC again',
          assumptions: [isFixed === undefined && 'the cluster is older than Kubernetes 1.35'],
          message: `${workload.title} will hang in ContainerCreating: PVC ${claimName} is both volume ${first.name} and volume ${second.name}`,
          symptom: `Unable to attach or mount volumes: unmounted volumes=[${first.name}]: timed out waiting for the condition`,
          help: `Remove volume ${second.name} and let its mounts name ${first.name}. One volume can be mounted many times, each with its own subPath.`,
          related: [
            { at: first.reference, label: 'first listed here' },
            { at: first.claim?.value?.field.at('metadata', 'name'), label: 'the PVC' },
          ],
          fix: unsafeFix(`mount volume ${first.name} in place of ${second.name}`, ...renames, { remove: second.field }),
        });
      }
    }
  },
});
