import {
  assignsIds,
  type Cluster,
  defineRule,
  type Field,
  fieldsAt,
  fsGroupOf,
  holdsText,
  memoize,
  securitySetting,
  unsafeFix,
  type Workload,
} from '../../src/lint/engine/api.ts';

// Projects get their ranges from here on.
const FIRST_ASSIGNED = 1_000_000_000;
const RBAC = 'rbac.authorization.k8s.io';
const SCC = /securitycontextconstraints/;

export default defineRule({
  severity: 'warning',
  summary: 'A pod fixes the user or group that owns its volumes, which OpenShift assigns itself',
  symptoms: ['unable to validate against any security context constraint'],
  check({ cluster, report }) {
    if (!assignsIds(cluster)) return;
    for (const workload of cluster.workloads) {
      // A bare Pod is admitted with the rights of whoever creates it, and operators bring accounts of their own.
      const isAuthored = workload.kind !== 'Pod' && workload.field.resource.source !== 'modelled';
      if (!isAuthored || workload.replicas.max === 0 || !workload.volumes.some(({ claim }) => claim)) continue;
      const ids = [fsGroupOf(workload), ...workload.containers.map((each) => securitySetting(each, 'runAsUser'))];
      const at = ids.find((id) => isOutside(id, workload, cluster));
      if (!at || hasOtherPolicy(workload, cluster)) continue;
      const { key } = at;
      report({
        at,
        label: "outside the project's range",
        message: `no pod of ${workload.title} will be admitted: OpenShift's restricted policy allows only the project's own ids, not ${key} ${at.value}`,
        assumptions: ['its service account is granted no other security context constraint'],
        symptom: `pods "${workload.name}-..." is forbidden: unable to validate against any security context constraint`,
        help: 'Remove fsGroup and runAsUser. OpenShift assigns both, which makes the volumes writable.',
        related: [{ at: cluster.facts.evidence, label: 'shows OpenShift' }],
        fix: unsafeFix(`remove ${key}`, { remove: at }),
      });
    }
  },
});

function isOutside(field: Field, { namespace = '' }: Workload, cluster: Cluster): boolean {
  const id = field.number();
  if (id === undefined || /^(?:default$|kube-|openshift)/.test(namespace)) return false;
  const project = cluster.object('', 'Namespace', namespace);
  const keys = field.key === 'fsGroup' ? ['supplemental-groups', 'uid-range'] : ['uid-range'];
  const range = keys.map((key) => project?.annotation(`openshift.io/sa.scc.${key}`).string()).find(Boolean);
  const [, start, size] = /^(\d+)\/(\d+)/.exec(range ?? '') ?? [];
  return start ? id < Number(start) || id >= Number(start) + Number(size) : !range && id < FIRST_ASSIGNED;
}

function hasOtherPolicy({ pod, namespace }: Workload, cluster: Cluster): boolean {
  const account = pod.serviceAccountName ?? pod.serviceAccount ?? 'default';
  const isOwn = (name: string) => name === account || name.endsWith(`:${account}`) || name.endsWith(`:${namespace}`);
  return granteesIn(cluster).some((name) => isOwn(name) || /^system:(?:authenticated|serviceaccounts)$/.test(name));
}

/** The accounts and groups that a constraint lists, or that are bound to a role which may use one. */
const granteesIn = memoize((cluster: Cluster): string[] => {
  const roles = cluster.objects(RBAC, 'Role', 'ClusterRole').filter((role) => holdsText(role.at('rules').value, SCC));
  const bindings = cluster.objects(RBAC, 'RoleBinding', 'ClusterRoleBinding').filter((binding) => {
    const role = String(binding.at('roleRef', 'name').value);
    return roles.some(({ resource }) => resource.name === role) || /scc|anyuid|privileged|cluster-admin/.test(role);
  });
  return [...bindings, ...cluster.objects('security.openshift.io', 'SecurityContextConstraints')]
    .flatMap((object) => fieldsAt(object, ['subjects.*.name', 'users.*', 'groups.*']))
    .map(({ value }) => String(value));
});
