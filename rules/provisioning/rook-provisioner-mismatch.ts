import {
  type Cluster,
  defineRule,
  type Field,
  fieldOf,
  isAtLeast,
  isGenerated,
  isUnresolved,
  relatedAt,
  releasesIn,
  STORAGE_GROUP,
  type Version,
} from '../../src/lint/engine/api.ts';
import { rookClassesIn } from '../common/ceph/classes.ts';
import { claimsOfClass } from '../common/chain.ts';
import { waitingFor } from '../common/drivers/provision-requests.ts';

interface Operator {
  readonly field: Field;
  /** Undefined when it cannot be told. */
  readonly prefix: string | undefined;
  readonly version?: Version | undefined;
}

const PREFIX = 'CSI_DRIVER_NAME_PREFIX';

export default defineRule({
  id: 'rook-provisioner-mismatch',
  stage: 'provisioning',
  severity: 'error',
  summary: "A StorageClass's provisioner does not start with the namespace of the Rook operator",
  symptoms: [waitingFor('*.csi.ceph.com')],
  check({ cluster, report }) {
    const classes = rookClassesIn(cluster);
    const operators = classes.length > 0 ? operatorsIn(cluster) : [];
    const [operator] = operators;
    // From Rook 1.20 Driver objects, which this chart makes, name the drivers.
    const hasOwnNames = releasesIn(cluster).some(({ chart }) => chart === 'ceph-csi-drivers');
    if (!operator || hasOwnNames || operators.some(({ prefix }) => !prefix || isUnresolved(prefix))) return;
    for (const { storageClass, prefix } of classes) {
      const { name, field, provisioner = '' } = storageClass;
      const declared = [
        cluster.find('csi.ceph.io', 'Driver', provisioner),
        cluster.find(STORAGE_GROUP, 'CSIDriver', provisioner),
      ];
      if (!field || operators.some((each) => each.prefix === prefix) || declared.some(({ state }) => state === 'found'))
        continue;
      const meant = `${operator.prefix}${provisioner.slice(prefix.length)}`;
      report({
        at: field.at('provisioner'),
        severity:
          isAtLeast(operator.version, '1.20') === false && declared[1]?.state !== 'unknown' ? 'error' : 'warning',
        message: `the PVCs of StorageClass ${name} will stay Pending: the Rook operator names its driver ${meant}`,
        symptom: waitingFor(provisioner),
        help: isGenerated(field.resource)
          ? `Set operatorNamespace to ${operator.prefix} in the chart's values.`
          : `Use the provisioner ${meant}.`,
        related: [relatedAt(operator.field, 'the operator'), ...claimsOfClass(storageClass, cluster)],
      });
    }
  },
});

function operatorsIn(cluster: Cluster): Operator[] {
  const released = releasesIn(cluster)
    .filter(({ chart }) => chart === 'rook-ceph')
    .map(({ resource, values, namespace, hasHiddenValues, version }) => {
      const chosen = values.at('csi', 'csiDriverNamePrefix');
      return {
        field: fieldOf(resource),
        version,
        prefix: chosen.value ? chosen.string() : hasHiddenValues ? undefined : namespace,
      };
    });
  const deployed = cluster.workloads
    .filter(({ name }) => name === 'rook-ceph-operator')
    .map(({ field, namespace, containers }) => {
      const settings = cluster.find('', 'ConfigMap', 'rook-ceph-operator-config', namespace);
      const variable = containers
        .flatMap((container) => container.field.at('env').items())
        .find((entry) => entry.at('name').value === PREFIX);
      const chosen = [
        settings.state === 'found' ? fieldOf(settings.value, 'data', PREFIX) : undefined,
        variable?.at('value'),
      ].find((each) => each?.value);
      return { field, prefix: chosen ? chosen.string() : settings.state === 'unknown' ? undefined : namespace };
    });
  return [...released, ...deployed];
}
