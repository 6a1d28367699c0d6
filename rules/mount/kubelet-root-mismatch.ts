import {
  builtInDrivers,
  type Cluster,
  claimsOn,
  DEFAULT_ROOT,
  type Diagnostic,
  type Driver,
  defaultRootPathsIn,
  defineRule,
  type Edit,
  type Field,
  type KubeletRoot,
  kubeletRootOf,
  type NodePlugin,
  nodePluginsIn,
  normalizePath,
  type RelatedLocation,
  type RelatedLocations,
  rootSettingsOf,
  serves,
  setTo,
  titleOf,
  unique,
  unpropagatedMountIn,
  unsafeFix,
  useOfSource,
  type Workload,
  writtenSources,
} from '../../src/lint/engine/api.ts';
import { claimsAsking, usersOfVolume } from '../common/chain.ts';

const UNREGISTERED = 'driver name * not found in the list of registered CSI drivers';

export default defineRule({
  severity: 'error',
  summary: "A CSI node plugin looks for the kubelet in another directory than the platform's",
  symptoms: [
    UNREGISTERED,
    'directory is already mounted',
    ...builtInDrivers.flatMap(({ nodePlugin }) => nodePlugin?.symptom ?? []),
  ],
  check({ cluster, report, unchecked }) {
    const root = kubeletRootOf(cluster);
    for (const { workload } of nodePluginsIn(cluster)) report(unpropagated(workload, root?.path ?? DEFAULT_ROOT));
    if (!root) return;
    const users = usersByDriver(cluster);
    const reported = new Set<string>();
    const isMoved = root.path !== DEFAULT_ROOT;
    if (isMoved) for (const plugin of nodePluginsIn(cluster)) report(inDaemonSet(plugin, root, users));
    for (const driver of unique([...users.keys(), ...cluster.settings.drivers, ...builtInDrivers])) {
      if (!driver.nodePlugin || nodePluginsIn(cluster).some((plugin) => serves(plugin, driver))) continue;
      const used = users.get(driver) ?? [];
      const settings = rootSettingsOf(driver, used.length > 0, cluster);
      for (const { field, name, release, path, isUncertain } of settings) {
        const key = `${field.resource.namespace}/${field.resource.name}/${name}`;
        if (reported.has(key)) continue;
        reported.add(key);
        if (path === undefined && isMoved) unchecked('the kubelet root of a CSI driver is not in these files', field);
        if (path === undefined || normalizePath(path) === root.path) continue;
        report({
          ...wrongRoot(titleOf(driver), path, root, driver, used),
          at: field,
          label: field.isSet ? `not ${root.path}` : `no ${name}, so ${path}`,
          help: `Set ${name} to ${root.path}${release ? ' in the values of the release' : ''}.`,
          assumptions: [
            normalizePath(path) !== DEFAULT_ROOT && { unless: 'a flag outside these files moves the kubelet there' },
            isUncertain && `this version of the chart reads ${name}`,
          ],
          fix: setTo(field, root.path, 'unsafe', `set ${name} to ${root.path}`),
        });
      }
      if (settings.length === 0 && isMoved) report(installedElsewhere(driver, used, root));
    }
  },
});

function wrongRoot(
  title: string,
  path: string,
  root: KubeletRoot,
  driver: Driver | undefined,
  users?: RelatedLocations,
) {
  return {
    message: `volumes of ${title} will not mount: its node plugin looks for the kubelet in ${normalizePath(path)}, and the kubelet is in ${root.path}`,
    symptom: root.isLinked ? driver?.nodePlugin?.symptom : UNREGISTERED.replace('*', driver?.provisioners[0] ?? '*'),
    related: [{ at: root.field, label: `the kubelet is in ${root.path}` }, ...(users?.slice(0, 6) ?? [])],
  };
}

function inDaemonSet(
  plugin: NodePlugin,
  root: KubeletRoot,
  users: Map<Driver, RelatedLocation[]>,
): Diagnostic | undefined {
  const { workload } = plugin;
  const [at] = defaultRootPathsIn(workload, root);
  if (!at) return undefined;
  const driver = [...users.keys(), ...builtInDrivers].find((each) => each.nodePlugin && serves(plugin, each));
  return {
    ...wrongRoot(driver ? titleOf(driver) : workload.title, DEFAULT_ROOT, root, driver, driver && users.get(driver)),
    at,
    label: `not ${root.path}`,
    help: `Replace ${DEFAULT_ROOT} with ${root.path} throughout the DaemonSet: in hostPath, in mountPath and in the registration path.`,
    fix: unsafeFix(`move the plugin to ${root.path}`, ...editsMoving(workload.podField, root.path)),
  };
}

function unpropagated(workload: Workload, root: string): Diagnostic | undefined {
  const mount = unpropagatedMountIn(workload, root);
  if (!mount) return undefined;
  return {
    at: mount.field.at('mountPropagation'),
    label: 'not Bidirectional',
    message: `pods will write to the node's disk instead of their volumes: what ${workload.title} mounts under ${root} stays inside its container`,
    help: 'Set mountPropagation: Bidirectional on this mount.',
    assumptions: ['the plugin mounts volumes itself'],
  };
}

function installedElsewhere(
  driver: Driver,
  [first, ...others]: RelatedLocation[],
  root: KubeletRoot,
): Diagnostic | undefined {
  if (!first || driver.nodePlugin?.detectsRoot) return undefined;
  const [{ chart, keys = [] } = { chart: undefined }] = driver.nodePlugin?.charts ?? [];
  return {
    ...wrongRoot(titleOf(driver), DEFAULT_ROOT, root, driver, others.slice(0, 5)),
    at: first.at,
    label: 'installed outside these files',
    help: chart
      ? `Check that chart ${chart} was installed with ${keys.at(-1)} set to ${root.path}.`
      : `Check that its DaemonSet uses ${root.path}.`,
    assumptions: ['it was installed with its defaults'],
  };
}

/** The classes and volumes of each driver with a node plugin, each followed by what depends on it. */
function usersByDriver(cluster: Cluster): Map<Driver, RelatedLocation[]> {
  const users = new Map<Driver, RelatedLocation[]>();
  const add = (driver: Driver, at: Field, dependents: RelatedLocation[]) =>
    users.set(driver, [...(users.get(driver) ?? []), { at, label: 'uses the driver' }, ...dependents].slice(0, 7));
  for (const storageClass of cluster.classes) {
    const { driver, field } = storageClass;
    if (driver?.nodePlugin && field)
      add(driver, field.at('provisioner'), claimsAsking(claimsOn(storageClass, cluster)));
  }
  for (const source of writtenSources(cluster)) {
    const driver = useOfSource(source, cluster)?.driver;
    if (driver?.nodePlugin) add(driver, source.field.at('driver'), usersOfVolume(source.volume, cluster));
  }
  return users;
}

/** The edits that put `root` in the place of the default one, in every text below a field. */
function editsMoving(field: Field, root: string): Edit[] {
  if (typeof field.value !== 'string') return field.children().flatMap((child) => editsMoving(child, root));
  const moved = field.value.replace(/(?<=^|=)\/var\/lib\/kubelet(?=\/|$)/, () => root);
  return moved === field.value ? [] : [{ set: field, to: moved }];
}
