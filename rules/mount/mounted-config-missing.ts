import {
  type Cluster,
  configsOf,
  defineRule,
  descendants,
  type Flaw,
  fieldOf,
  folderOf,
  groupBy,
  holdsKey,
  holdsName,
  isCustom,
  isMounted,
  listOf,
  type MountedConfig,
  mayShareNamespace,
  memoize,
  namesOf,
  nearMiss,
  type Resource,
  suggest,
  typoOf,
  type Workload,
} from '../../src/lint/engine/api.ts';
import { isNoneOf } from '../common/validation/refusal.ts';

// Annotations and labels with which controllers copy an object to other namespaces.
const COPIED = /reflect|replicat|kubed|sync|propagate/;
const REFERENCE = /configMap|secret|valuesFrom|substituteFrom/i;

export default defineRule({
  severity: 'error',
  summary: 'A volume names a ConfigMap, a Secret or a key that these files show to be absent',
  symptoms: [
    'MountVolume.SetUp failed for volume * : configmap * not found',
    'MountVolume.SetUp failed for volume * : secret * not found',
    'Unable to mount volumes for pod *: configmaps * not found',
    'configmap references non-existent config key',
    'references non-existent secret key',
  ],
  check({ cluster, reportFlaw }) {
    for (const volume of cluster.podVolumes) {
      const { workload } = volume;
      if (!isMounted(volume) || workload.replicas.max === 0) continue;
      for (const config of configsOf(volume, cluster)) {
        if (config.source.at('optional').value) continue;
        const flaw = config.object.state === 'found' ? missingKey(config) : missingObject(config, workload, cluster);
        if (!flaw) continue;
        const symptom = `MountVolume.SetUp failed for volume "${volume.name}" : ${flaw.symptom}`;
        reportFlaw(`${workload.title} will stay in ContainerCreating`, { ...flaw, symptom });
      }
    }
  },
});

function missingKey({ kind, source, nameField, keys }: MountedConfig): Flaw | undefined {
  const at = descendants(source, 'items.*.key').find(isNoneOf(keys));
  if (!at || !keys) return undefined;
  const meant = nearMiss(String(at.value), keys);
  return {
    ...suggest(at, meant, 'no such key'),
    cause: `${kind} ${nameField.value} has no key ${at.value}`,
    assumptions: [!meant && 'nothing adds the key later'],
    symptom: `${kind === 'Secret' ? 'references non-existent secret' : 'configmap references non-existent config'} key: ${at.value}`,
    help: `Use ${listOf(keys, 'or')}, or add the key.`,
  };
}

/** Most are made elsewhere, so only one that lies unused beside the workload shows a mistake. */
function missingObject(
  { kind, nameField, object }: MountedConfig,
  workload: Workload,
  cluster: Cluster,
): Flaw | undefined {
  const name = nameField.string();
  if (!name || object.state === 'unknown') return undefined;
  const inFolder = configsByFolder(cluster).get(folderOf(workload.field.resource)) ?? [];
  const beside = inFolder.filter((each) => each.kind === kind);
  const typo = typoOf(name, namesOf(beside.filter((each) => mayShareNamespace(each.namespace, workload.namespace))));
  const meant = beside.find((each) => each.name === (typo ?? name));
  if (!meant || holdsKey(meant.value.metadata, COPIED) || isUsed(meant, cluster)) return undefined;
  if (mayBeGenerated(name, workload.namespace, cluster)) return undefined;
  return {
    ...suggest(nameField, typo, `not in namespace ${workload.namespace}`),
    cause: typo
      ? `there is no ${kind} ${name}`
      : `${kind} ${name} is in namespace ${meant.namespace}, and a pod mounts only those of its own`,
    assumptions: [`no such ${kind} exists outside these files`],
    symptom: `${kind.toLowerCase()} "${name}" not found`,
    help: typo ? `Write ${typo}, or define the ${kind}.` : 'Put both in one namespace.',
    related: [{ at: fieldOf(meant, 'metadata', typo ? 'name' : 'namespace'), label: 'nothing uses this one' }],
  };
}

const configsByFolder = memoize((cluster: Cluster) =>
  groupBy([...cluster.resources('', 'ConfigMap'), ...cluster.resources('', 'Secret')], folderOf),
);

const byNamespace = memoize(({ target }: Cluster) => groupBy(target.resources, ({ namespace }) => namespace));

function isUsed({ name, namespace }: Resource, cluster: Cluster): boolean {
  const refersToIt = ({ value }: Resource) =>
    holdsKey(value.spec, REFERENCE, (reference) => holdsName(reference, name));
  return byNamespace(cluster).get(namespace)?.some(refersToIt) ?? false;
}

/** As a Certificate or an ExternalSecret does with the name that it has or gives. */
function mayBeGenerated(name: string, namespace: string | undefined, cluster: Cluster): boolean {
  const namesIt = (resource: Resource) => isCustom(resource) && holdsName(resource.value, name);
  return byNamespace(cluster).get(namespace)?.some(namesIt) ?? false;
}
