import {
  type Cluster,
  defineRule,
  type Field,
  isAtLeast,
  type Plugin,
  pluginForProvisioner,
  pluginForSource,
  provisioningClasses,
  writtenSources,
} from '../../src/lint/engine/api.ts';
import { usersOfVolume } from '../common/chain.ts';
import { noPluginFor, reportClass } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'A volume or StorageClass uses an in-tree plugin that Kubernetes no longer has',
  symptoms: [
    'failed to get Plugin from volumeSpec for volume * err=no volume plugin matched',
    'no volume plugin matched name: kubernetes.io/*',
    'git-repo volume plugin has been disabled',
  ],
  check(context) {
    const { cluster, reportFlaw } = context;
    for (const { name, type, field, title, volume } of writtenSources(cluster)) {
      const flaw = removalOf(pluginForSource(type), field, cluster);
      const symptom = type === 'gitRepo' ? 'git-repo volume plugin has been disabled' : noPluginFor(name);
      if (flaw) reportFlaw(`${title} will not mount`, { ...flaw, symptom, related: usersOfVolume(volume, cluster) });
    }
    for (const storageClass of provisioningClasses(cluster)) {
      const { field, provisioner } = storageClass;
      const flaw = removalOf(pluginForProvisioner(provisioner), field.at('provisioner'), cluster);
      if (flaw)
        reportClass(context, storageClass, { ...flaw, symptom: `no volume plugin matched name: ${provisioner}` });
    }
  },
});

function removalOf(plugin: Plugin | undefined, at: Field, { facts: { kubernetesVersion } }: Cluster) {
  if (!plugin || plugin.migratedTo || isAtLeast(kubernetesVersion, plugin.from) === false) return undefined;
  const { source, from, gatedUntil, instead = 'a CSI driver for this storage' } = plugin;
  const isGone = isAtLeast(kubernetesVersion, gatedUntil ?? from);
  const unless = kubernetesVersion ? 'a feature gate turns it back on' : 'the cluster is older';
  return {
    at,
    label: `gone since ${from}`,
    cause: `Kubernetes has had no ${source} plugin since ${from}`,
    help: `Use ${instead}.`,
    assumptions: [!isGone && { unless }],
  };
}
