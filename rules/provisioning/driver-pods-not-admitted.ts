import {
  builtInDrivers,
  CEPH_DRIVERS,
  type Cluster,
  cephClustersIn,
  defineRule,
  describeObject,
  ENFORCE,
  fieldOf,
  groupBy,
  localPathConfigs,
  policyIn,
} from '../../src/lint/engine/api.ts';
import { dependentsOfDriver } from '../common/chain.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A storage driver is installed in a namespace whose Pod Security level forbids its pods',
  symptoms: [
    'violates PodSecurity *: hostPath volumes',
    'failed to provision volume with StorageClass *: pods * is forbidden: violates PodSecurity *',
  ],
  yieldsTo: ['pod-security-forbids-volume'],
  check({ cluster, report }) {
    for (const [namespace, [installation]] of groupBy(installationsIn(cluster), (each) => each.namespace)) {
      const policy = policyIn(cluster, namespace);
      if (!installation || (policy?.level !== 'baseline' && policy?.level !== 'restricted')) continue;
      // A namespace outside the files is most likely labelled where it is defined.
      const at = policy.unlabelled ?? (policy.assumption ? undefined : policy.field);
      if (!at) continue;
      report({
        at,
        subject: `namespace ${namespace}`,
        label: `at level ${policy.level}`,
        message: `the pods of ${installation.title} will not be admitted: they need hostPath volumes, which Pod Security level ${policy.level} in namespace ${namespace} forbids`,
        assumptions: [policy.assumption],
        symptom: `violates PodSecurity "${policy.level}:latest": hostPath volumes`,
        help: `Label the namespace with ${ENFORCE}: privileged.`,
        related: [
          { at: fieldOf(installation.resource), label: 'installed here' },
          ...dependentsOfDriver(cluster, ...installation.driverIds),
        ],
      });
    }
  },
});

/** What will make pods with hostPath volumes, which the files do not show. */
function installationsIn(cluster: Cluster) {
  const releases = cluster.releases.flatMap(({ chart, namespace, resource }) => {
    const drivers = builtInDrivers.filter(({ nodePlugin }) => nodePlugin?.charts?.some((each) => each.chart === chart));
    const driverIds = drivers.map(({ id }) => id);
    return drivers.length > 0 ? { title: `chart ${chart}`, driverIds, namespace, resource } : [];
  });
  const ceph = cephClustersIn(cluster).map((resource) => ({
    title: describeObject(resource),
    driverIds: CEPH_DRIVERS,
    namespace: resource.namespace,
    resource,
  }));
  const localPath = localPathConfigs(cluster).flatMap(({ config, release }) => {
    const resource = release?.resource ?? config?.resource;
    const namespace = (release ?? resource)?.namespace;
    return resource ? { title: 'the local-path provisioner', driverIds: ['local-path'], namespace, resource } : [];
  });
  return [...ceph, ...releases, ...localPath];
}
