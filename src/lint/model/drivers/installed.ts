import type { Driver } from '../../catalog/drivers.ts';
import { descendants } from '../../core/field.ts';
import type { Json } from '../../core/json.ts';
import { STORAGE_GROUP } from '../../core/kinds.ts';
import { parseEmbedded } from '../../source/embedded.ts';
import { memoize } from '../../util/collections.ts';
import type { Cluster, Workload } from '../types.ts';

export interface NodePlugin {
  readonly workload: Workload;
  /** Where a driver's name may show: its own name, and its images, arguments, variables and host paths. */
  readonly names: readonly string[];
}

const REGISTERS = /registrar|kubelet-registration-path|plugins_registry/;

/** The DaemonSets that register a CSI driver with the kubelet. */
export const nodePluginsIn = memoize((cluster: Cluster): readonly NodePlugin[] =>
  cluster.workloads.flatMap((workload) => {
    if (workload.kind !== 'DaemonSet') return [];
    const { containers, volumes } = workload;
    const texts = containers.flatMap(({ field }) => descendants(field, 'env.*.value')).map(({ value }) => value);
    const names = [
      workload.name,
      ...containers.flatMap(({ spec: { name, image, command = [], args = [] } }) => [name, image, ...command, ...args]),
      ...texts,
      ...volumes.map(({ field }) => field.at('hostPath', 'path').value),
    ].filter((name) => typeof name === 'string');
    const propagates = containers.some(({ mounts }) =>
      mounts.some(({ spec }) => spec.mountPropagation === 'Bidirectional'),
    );
    return names.some((name) => REGISTERS.test(name) || (propagates && name.includes('csi')))
      ? { workload, names }
      : [];
  }),
);

/** The plugin of `nfs.csi.k8s.io` need not name it anywhere, but its image is called `nfsplugin`. */
export function serves({ names }: NodePlugin, { provisioners }: Driver): boolean {
  const signs = provisioners.flatMap((name) => [
    name.replace('*', ''),
    name.replace(/^(\w+)\.csi\.k8s\.io$/, '/$1plugin'),
  ]);
  return names.some((name) => signs.some((sign) => name.includes(sign)));
}

const chartsIn = memoize((cluster: Cluster) => new Set(cluster.releases.map(({ chart }) => chart)));

/** Whether the platform, a CSIDriver, a node plugin or a release shows that the driver runs under this name. */
export function isInstalled(name: string, driver: Driver | undefined, cluster: Cluster): boolean {
  return (
    cluster.facts.platform?.drivers?.includes(name) ||
    cluster.find(STORAGE_GROUP, 'CSIDriver', name).state === 'found' ||
    nodePluginsIn(cluster).some(({ names }) => names.some((each) => each.includes(name))) ||
    (driver?.nodePlugin?.charts ?? []).some(({ chart }) => chartsIn(cluster).has(chart))
  );
}

/** Whether a snapshot lists the cluster's CSI drivers, so that one missing from it is not there. */
export function listsDrivers(cluster: Cluster): boolean {
  return cluster.resources(STORAGE_GROUP, 'CSIDriver').some(({ source, live }) => source === 'snapshot' || live);
}

/** The keys that have a value, at any depth, in a release's values or in the `config.json` of a ConfigMap. */
const configuredKeys = memoize((cluster: Cluster): ReadonlySet<string> => {
  const keys = new Set<string>();
  const visit = (value: Json | undefined): void => {
    if (typeof value !== 'object' || value === null) return;
    for (const [key, child] of Object.entries(value)) {
      if (child !== null && child !== '' && !(Array.isArray(child) && child.length === 0)) keys.add(key);
      visit(child);
    }
  };
  for (const { values } of cluster.releases) visit(values.value);
  for (const map of cluster.objects('', 'ConfigMap')) {
    const field = map.at('data', 'config.json');
    if (typeof field.value === 'string') visit(parseEmbedded(field.value, field.origin)[0]?.value);
  }
  return keys;
});

/** Whether these files give a key of a driver's configuration a value. */
export function isConfigured(key: string, cluster: Cluster): boolean {
  return configuredKeys(cluster).has(key);
}
