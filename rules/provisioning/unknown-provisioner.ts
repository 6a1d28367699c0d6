import {
  type Assumption,
  builtInDrivers,
  type Cluster,
  cachePer,
  claimsOn,
  defineRule,
  type Field,
  type Flaw,
  findDriver,
  isInstalled,
  listsDrivers,
  pluginForProvisioner,
  provisioningClasses,
  setTo,
  typoOf,
  writtenSources,
} from '../../src/lint/engine/api.ts';
import { assumedVolumeList } from '../common/assumptions.ts';
import { usersOfVolume } from '../common/chain.ts';
import { reportClass, waitingFor } from '../common/drivers/refusals.ts';

const IN_TREE = 'kubernetes.io/';
// host-path still provisions behind a flag of the controller manager.
const OTHER_IN_TREE = ['kubernetes.io/no-provisioner', 'kubernetes.io/host-path'];

export default defineRule({
  severity: 'error',
  summary: 'The name of a provisioner or CSI driver is a typo, or an in-tree plugin that creates no volumes',
  symptoms: [
    waitingFor('*'),
    'no volume plugin matched name: *',
    'driver name * not found in the list of registered CSI drivers',
  ],
  check(context) {
    const { cluster, report } = context;
    for (const storageClass of cluster.classes) {
      const { provisioner, driver, field } = storageClass;
      if (!field || !provisioner || driver || pluginForProvisioner(provisioner) || OTHER_IN_TREE.includes(provisioner))
        continue;
      const meant = nameMeant(provisioner, cluster);
      const isInTree = provisioner.startsWith(IN_TREE);
      // Any name will do for a class that only labels existing volumes.
      const isRead =
        claimsOn(storageClass, cluster).length > 0 ||
        (meant && provisioningClasses(cluster).some((each) => each === storageClass));
      if (!isRead || (!meant && !isInTree)) continue;
      // Without a name that was meant, it may be a label for PVs, as no-provisioner is.
      const mayBeLabel = meant === undefined || OTHER_IN_TREE.includes(meant);
      reportClass(context, storageClass, {
        ...correction(field.at('provisioner'), meant),
        cause: isInTree
          ? `Kubernetes has no provisioner ${provisioner}`
          : `nothing in these files provisions for ${provisioner}`,
        symptom: isInTree ? `no volume plugin matched name: ${provisioner}` : waitingFor(provisioner),
        assumptions: [isInTree ? mayBeLabel && assumedVolumeList(cluster) : assumedTypo(meant, cluster)],
      });
    }
    for (const { type, field, title, volume } of writtenSources(cluster)) {
      const name = type === 'csi' ? field.at('driver').string() : undefined;
      const meant = name && !findDriver(name, cluster.settings.drivers) ? nameMeant(name, cluster) : undefined;
      if (!meant) continue;
      report({
        ...correction(field.at('driver'), meant),
        message: `${title} will not mount: nothing in these files installs the driver ${name}`,
        symptom: `driver name ${name} not found in the list of registered CSI drivers`,
        assumptions: [assumedTypo(meant, cluster)],
        related: usersOfVolume(volume, cluster),
      });
    }
  },
});

function assumedTypo(meant: string | undefined, cluster: Cluster): Assumption | false {
  const isProven = listsDrivers(cluster) || (meant !== undefined && isInstalled(meant, findDriver(meant, []), cluster));
  return !isProven && { unless: 'a driver of that name is installed elsewhere' };
}

function correction(at: Field, meant: string | undefined): Omit<Flaw, 'cause'> {
  const help = 'Name a CSI driver, or write the PVs yourself and use kubernetes.io/no-provisioner.';
  if (!meant) return { at, label: 'no such plugin', help };
  const fix = setTo(at, meant, 'unsafe', `change the name to ${meant}`);
  return { at, label: `did you mean ${meant}?`, help: `Change it to ${meant}.`, fix };
}

const answers = cachePer<Cluster, string | undefined>();

function nameMeant(name: string, cluster: Cluster): string | undefined {
  return answers(cluster, name, () => (isInstalled(name, undefined, cluster) ? undefined : similarName(name, cluster)));
}

function similarName(name: string, cluster: Cluster): string | undefined {
  const known = [...cluster.settings.drivers, ...builtInDrivers]
    .flatMap(({ provisioners }) => provisioners)
    .filter((each) => !each.includes('*'));
  const wordsOf = (text: string) => text.toLowerCase().split(/[./]/);
  const reordered = known.find((each) => wordsOf(each).sort().join() === wordsOf(name).sort().join());
  // Vendors tell their drivers apart by a few letters at the start, as in efs and fsx.
  const [head = ''] = wordsOf(name);
  const comparable = known.filter((each) => head.length >= 5 || wordsOf(each)[0] === head);
  return reordered ?? typoOf(name, comparable);
}
