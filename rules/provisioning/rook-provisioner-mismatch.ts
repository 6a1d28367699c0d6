import {
  type Cluster,
  defineRule,
  type Field,
  fieldOf,
  isAtLeast,
  isGenerated,
  isUnresolved,
  rookClassesIn,
  STORAGE_GROUP,
  type Version,
  variableIn,
} from '../../src/lint/engine/api.ts';
import { claimsOfClass } from '../common/chain.ts';
import { waitingFor } from '../common/drivers/refusals.ts';

const PREFIX = 'CSI_DRIVER_NAME_PREFIX';

export default defineRule({
  severity: 'error',
  summary: "A StorageClass's provisioner does not start with the namespace of the Rook operator",
  symptoms: [waitingFor('*.csi.ceph.com')],
  check({ cluster, report }) {
    const classes = rookClassesIn(cluster);
    const operators = classes.length > 0 ? operatorsIn(cluster) : [];
    const [operator] = operators;
    // From Rook 1.20 Driver objects, which this chart makes, name the drivers.
    const hasOwnNames = cluster.releases.some(({ chart }) => chart === 'ceph-csi-drivers');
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
      const mayBeDeclared = isAtLeast(operator.version, '1.20') !== false || declared[1]?.state === 'unknown';
      report({
        at: field.at('provisioner'),
        assumptions: [mayBeDeclared && { unless: 'a Driver or a CSIDriver outside these files has the other name' }],
        message: `the PVCs of StorageClass ${name} will stay Pending: the Rook operator names its driver ${meant}`,
        symptom: waitingFor(provisioner),
        help: isGenerated(field.resource)
          ? `Set operatorNamespace to ${operator.prefix} in the chart's values.`
          : `Use the provisioner ${meant}.`,
        related: [{ at: operator.field, label: 'the operator' }, ...claimsOfClass(storageClass, cluster)],
      });
    }
  },
});

/** `prefix` is undefined when it cannot be told. */
function operatorsIn(cluster: Cluster): { field: Field; prefix: string | undefined; version?: Version | undefined }[] {
  const released = cluster.releases
    .filter(({ chart }) => chart === 'rook-ceph')
    .map(({ resource, values, namespace, hasHiddenValues, version }) => {
      const chosen = values.at('csi', 'csiDriverNamePrefix');
      const prefix = chosen.value ? chosen.string() : hasHiddenValues ? undefined : namespace;
      return { field: fieldOf(resource), version, prefix };
    });
  const deployed = cluster.workloads
    .filter(({ name }) => name === 'rook-ceph-operator')
    .map(({ field, namespace, containers }) => {
      const settings = cluster.find('', 'ConfigMap', 'rook-ceph-operator-config', namespace);
      const inMap = settings.value && fieldOf(settings.value, 'data', PREFIX);
      const chosen = [inMap, variableIn(containers, PREFIX)].find((each) => each?.value);
      return { field, prefix: chosen ? chosen.string() : settings.state === 'unknown' ? undefined : namespace };
    });
  return [...released, ...deployed];
}
