import { defineRule, ENFORCE, listOf, type PodVolume, policyIn } from '../../src/lint/engine/api.ts';

const ALWAYS_ALLOWED = new Set(
  'configMap csi downwardAPI emptyDir ephemeral image persistentVolumeClaim projected secret template unknown'.split(
    ' ',
  ),
);

export default defineRule({
  severity: 'error',
  summary: "The namespace's Pod Security level forbids a pod's volume type",
  symptoms: ['violates PodSecurity *: hostPath volumes (*)', 'violates PodSecurity *: restricted volume types (*)'],
  check({ cluster, report, unchecked }) {
    for (const workload of cluster.workloads) {
      const risky = workload.volumes.filter(({ type }) => !ALWAYS_ALLOWED.has(type));
      const policy = risky.length > 0 ? policyIn(cluster, workload.namespace) : undefined;
      const refused = risky.filter(({ type }) => policy?.level === 'restricted' || type === 'hostPath');
      const [first] = refused;
      if (!first || !policy) continue;
      if (policy.level === undefined) unchecked('the Pod Security level of a namespace is not known', first.field);
      if (policy.level !== 'baseline' && policy.level !== 'restricted') continue;
      const place = workload.namespace ? `namespace ${workload.namespace}` : 'its namespace';
      const volumes = listOf(refused.map(({ name, type }) => `${name} (${type})`));
      report({
        at: first.field.at(first.type),
        subject: `namespace ${workload.namespace}`,
        label: `not allowed at level ${policy.level}`,
        assumptions: [policy.assumption],
        message: `no pod of ${workload.title} will be admitted: Pod Security level ${policy.level} in ${place} forbids ${volumes}`,
        symptom: `violates PodSecurity "${policy.level}:latest": ${violation(policy.level, first)}`,
        help: `Put the storage behind a PV and a PVC, or label ${place} with ${ENFORCE}: ${refused.some(({ type }) => type === 'hostPath') ? 'privileged' : 'baseline'}.`,
        related: [
          { at: policy.field, label: `enforces ${policy.level}` },
          { at: policy.unlabelled, label: "has no label, so it takes the cluster's level" },
        ],
      });
    }
  },
});

function violation(level: string, { name, type }: PodVolume): string {
  return level === 'baseline'
    ? `hostPath volumes (volume "${name}")`
    : `restricted volume types (volume "${name}" uses restricted volume type "${type}")`;
}
