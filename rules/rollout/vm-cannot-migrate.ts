import {
  type Cluster,
  defineRule,
  describeObject,
  type Field,
  fieldOf,
  fieldsAt,
  mayShareNamespace,
  type Resource,
} from '../../src/lint/engine/api.ts';

const KUBEVIRT = 'kubevirt.io';
const MACHINES = ['VirtualMachine', 'VirtualMachineInstance'];
const CLAIM_NAMES = ['volumes.*.persistentVolumeClaim.claimName', 'volumes.*.dataVolume.name'];
const NOT_SHARED =
  'is not shared, live migration requires that all PVCs must be shared (using ReadWriteMany access mode)';

export default defineRule({
  severity: 'error',
  summary: 'A virtual machine is to be live-migrated, but a disk of it is not ReadWriteMany',
  symptoms: [`cannot migrate VMI: PVC * ${NOT_SHARED}`, 'cannot migrate VMI with non-shared PVCs'],
  check({ cluster, report }) {
    // A machine that is stopped has no pod, and is started by hand.
    for (const machine of MACHINES.flatMap((kind) => cluster.resources(KUBEVIRT, kind))) {
      const at = machine.source === 'snapshot' ? undefined : migrationOf(machine, cluster);
      if (!at) continue;
      const claim = fieldsAt(specOf(machine), CLAIM_NAMES)
        .map(({ value }) => cluster.findClaim(String(value), machine.namespace).value)
        .find((each) => each?.accessModes?.includes('ReadWriteMany') === false);
      if (!claim) continue;
      const isEviction = at.key === 'evictionStrategy';
      const modes = claim.field.at('spec', 'accessModes');
      // The cluster's default is right for its other machines.
      const isDefault = at.resource.kind === 'KubeVirt';
      report({
        at: isDefault ? modes : at,
        // The machine runs, and only a drain is held up.
        ...(isEviction && { severity: 'warning' }),
        label: isDefault ? 'one node at a time' : 'needs shared disks',
        message: `${describeObject(machine)} cannot be live-migrated${isEviction ? ', and will block every drain of its node' : ''}: ${claim.title} is not ReadWriteMany`,
        symptom: `cannot migrate VMI: PVC ${claim.name} ${NOT_SHARED}`,
        help: `Move the disk to a ReadWriteMany PVC${isEviction ? ', or set evictionStrategy to LiveMigrateIfPossible or None' : ''}.`,
        related: [isDefault ? { at, label: 'holds for every machine' } : { at: modes, label: 'one node at a time' }],
      });
    }
  },
});

function specOf(machine: Resource): Field {
  return fieldOf(machine, 'spec', ...(machine.kind === 'VirtualMachine' ? ['template', 'spec'] : []));
}

/** What asks for the machine to be migrated. */
function migrationOf(machine: Resource, cluster: Cluster): Field | undefined {
  const request = cluster
    .objects(KUBEVIRT, 'VirtualMachineInstanceMigration')
    .map((migration) => migration.at('spec', 'vmiName'))
    .find(({ value, resource }) => value === machine.name && mayShareNamespace(resource.namespace, machine.namespace));
  const defaults = cluster.objects(KUBEVIRT, 'KubeVirt').map((install) => install.at('spec', 'configuration'));
  const strategy = [specOf(machine), ...defaults]
    .map((holder) => holder.at('evictionStrategy'))
    .find(({ isSet }) => isSet);
  return request ?? (strategy?.value === 'LiveMigrate' ? strategy : undefined);
}
