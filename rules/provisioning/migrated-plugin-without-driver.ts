import {
  claimsOn,
  defineRule,
  type Field,
  findDriver,
  isAtLeast,
  isInstalled,
  listsDrivers,
  type Plugin,
  pluginForProvisioner,
  pluginForSource,
  type RelatedLocation,
  type RuleContext,
  writtenSources,
} from '../../src/lint/engine/api.ts';
import { claimsAsking, usersOfVolume } from '../common/chain.ts';
import { waitingFor } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'An in-tree plugin now needs a CSI driver that is not in these files',
  symptoms: [
    waitingFor('*'),
    'waiting for a volume to be created, either by external provisioner "*" or manually created by system administrator',
  ],
  check(context) {
    const { cluster } = context;
    for (const storageClass of cluster.classes) {
      const plugin = pluginForProvisioner(storageClass.provisioner);
      const claims = plugin ? claimsOn(storageClass, cluster) : [];
      if (!plugin || !claims[0]) continue;
      const written = storageClass.field?.at('provisioner');
      const related = claimsAsking(written ? claims : claims.slice(1));
      const [title, at] = [`PVCs of StorageClass ${storageClass.name}`, written ?? claims[0].classField];
      checkUse(plugin, { title, at, related, isStock: !written }, context);
    }
    for (const { type, field, title, volume } of writtenSources(cluster)) {
      const plugin = pluginForSource(type);
      if (plugin) checkUse(plugin, { title, at: field, related: usersOfVolume(volume, cluster) }, context);
    }
  },
});

interface Use {
  readonly title: string;
  readonly at: Field;
  readonly related: readonly RelatedLocation[];
  /** The platform brings the class, so that nobody chose the old name. */
  readonly isStock?: boolean;
}

function checkUse({ migratedTo, from }: Plugin, { title, at, related, isStock }: Use, context: RuleContext): void {
  const { cluster, report, unchecked } = context;
  const { kubernetesVersion, platform } = cluster.facts;
  const isMigrated = isAtLeast(kubernetesVersion, from);
  const driver = findDriver(migratedTo, []);
  if (!migratedTo || isMigrated === false || isInstalled(migratedTo, driver, cluster)) return;
  if (platform?.cloud && driver?.cloud && platform.cloud !== driver.cloud) return;
  // Drivers are often installed as add-ons, so the mere absence of one says little.
  const isSuspect = !isStock && (isMigrated || platform !== undefined) && cluster.miss('CSIDriver').state !== 'unknown';
  const isMissing = listsDrivers(cluster);
  if (!isMissing && !isSuspect) {
    unchecked(`the driver ${migratedTo}, which an in-tree plugin needs, is installed outside these files`, at);
    return;
  }
  report({
    at,
    label: `needs ${migratedTo}`,
    message: `${title} will not work without the driver ${migratedTo}, which took over in Kubernetes ${from} and is not ${isMissing ? 'in the cluster' : 'in these files'}`,
    symptom: waitingFor(migratedTo),
    help: `Install ${migratedTo}, and name it in new StorageClasses and volumes.`,
    assumptions: [
      !isMissing && { unless: 'it is installed elsewhere' },
      !isMigrated && { unless: 'the cluster is older' },
    ],
    related,
  });
}
