import { builtInDrivers, type Driver, titleOf } from '../../src/lint/catalog/drivers.ts';
import { addTo, unique } from '../../src/lint/data/collections.ts';
import type { Field } from '../../src/lint/data/field.ts';
import { normalizePath } from '../../src/lint/data/paths.ts';
import {
  type Diagnosis,
  defineRule,
  type Mention,
  mention,
  type RuleContext,
  setTo,
} from '../../src/lint/engine/rule.ts';
import { claimsOn } from '../../src/lint/model/claim-index.ts';
import { describeWorkload } from '../../src/lint/model/describe.ts';
import type { Cluster } from '../../src/lint/model/types.ts';
import { claimsAsking } from '../common/chain.ts';
import { useOfSource, writtenSources } from '../common/driver-volumes.ts';
import { nodePluginsIn } from '../common/installed-drivers.ts';
import {
  DEFAULT_ROOT,
  type KubeletRoot,
  kubeletRootOf,
  rootSettingsOf,
  strayPathsIn,
  unpropagatedMountIn,
} from '../common/kubelet-roots.ts';

const UNREGISTERED = 'driver name * not found in the list of registered CSI drivers';

export default defineRule({
  id: 'kubelet-root-mismatch',
  stage: 'mount',
  severity: 'error',
  summary: "A CSI node plugin looks for the kubelet in another directory than the platform's",
  get symptoms() {
    return [
      UNREGISTERED,
      'directory is already mounted',
      ...builtInDrivers.flatMap(({ nodePlugin }) => nodePlugin?.symptom ?? []),
    ];
  },
  check(context) {
    const { cluster, report, unchecked } = context;
    const root = kubeletRootOf(cluster);
    checkPropagation(root?.path ?? DEFAULT_ROOT, context);
    if (!root) return;
    const users = usersByDriver(cluster);
    const reported = new Set<string>();
    if (root.path !== DEFAULT_ROOT) checkDaemonSets(root, users, context);
    for (const driver of unique([...users.keys(), ...cluster.settings.drivers, ...builtInDrivers])) {
      if (!driver.nodePlugin || nodePluginsIn(cluster).some(({ text }) => serves(text, driver))) continue;
      const used = users.get(driver) ?? [];
      const settings = rootSettingsOf(driver, used.length > 0, cluster);
      for (const { field, name, release, path, isDoubtful } of settings) {
        const key = `${field.resource.namespace}/${field.resource.name}/${name}`;
        if (reported.has(key)) continue;
        reported.add(key);
        if (path === undefined && root.path !== DEFAULT_ROOT)
          unchecked('the kubelet root of a CSI driver is not in sight', field);
        if (path === undefined || normalizePath(path) === root.path) continue;
        // Any other path was chosen by someone who may know of a flag that is out of sight.
        const isCertain = normalizePath(path) === DEFAULT_ROOT && !isDoubtful;
        report({
          ...mismatch(titleOf(driver), path, root, driver),
          at: field,
          label: field.isSet ? `not ${root.path}` : `no ${name}, so ${path}`,
          help: `Set ${name} to ${root.path}${release ? ' in the values of the release' : ''}.`,
          severity: isCertain ? 'error' : 'warning',
          related: [mention(root.field, `the kubelet is in ${root.path}`), ...used.slice(0, 6)],
          fix: setTo(field, root.path, 'unsafe', `set ${name} to ${root.path}`),
        });
      }
      if (settings.length === 0 && root.path !== DEFAULT_ROOT) warnOfUnseen(driver, used, root, context);
    }
  },
});

/** The classes and volumes of each driver with a node plugin, each followed by what depends on it. */
function usersByDriver(cluster: Cluster): Map<Driver, Mention[]> {
  const users = new Map<Driver, Mention[]>();
  for (const storageClass of cluster.classes) {
    const { driver, field } = storageClass;
    if (!driver?.nodePlugin || !field) continue;
    for (const each of [
      { at: field.at('provisioner'), label: 'uses the driver' },
      ...claimsAsking(claimsOn(storageClass, cluster)),
    ])
      addTo(users, driver, each);
  }
  for (const source of writtenSources(cluster)) {
    const driver = useOfSource(source, cluster)?.driver;
    if (!driver?.nodePlugin || (users.get(driver)?.length ?? 0) > 6) continue;
    for (const each of [{ at: source.field.at('driver'), label: 'uses the driver' }, ...source.users()])
      addTo(users, driver, each);
  }
  return users;
}

/** The plugin of `nfs.csi.k8s.io` need not name it anywhere, but its image is called `nfsplugin`. */
function serves(text: string, { provisioners }: Driver): boolean {
  return provisioners.some(
    (name) => text.includes(name.replace('*', '')) || text.includes(name.replace(/^(\w+)\.csi\.k8s\.io$/, '/$1plugin')),
  );
}

function mismatch(
  title: string,
  path: string,
  root: KubeletRoot,
  driver: Driver | undefined,
): Pick<Diagnosis, 'message' | 'symptom'> {
  const unregistered = UNREGISTERED.replace('*', driver?.provisioners[0] ?? '*');
  return {
    message: `volumes of ${title} will not mount: its node plugin looks for the kubelet in ${normalizePath(path)}, and the kubelet is in ${root.path}`,
    symptom: root.isLinked ? driver?.nodePlugin?.symptom : unregistered,
  };
}

function checkDaemonSets(
  root: KubeletRoot,
  users: ReadonlyMap<Driver, Mention[]>,
  { cluster, report }: RuleContext,
): void {
  for (const { workload, text } of nodePluginsIn(cluster)) {
    const [at] = strayPathsIn(workload, root);
    if (!at) continue;
    const driver = [...users.keys(), ...builtInDrivers].find((each) => each.nodePlugin && serves(text, each));
    const edits = stringsIn(workload.podField).flatMap((field) => {
      const moved = String(field.value).replace(/(?<=^|=)\/var\/lib\/kubelet(?=\/|$)/, () => root.path);
      return moved === field.value ? [] : [{ set: field, to: moved }];
    });
    report({
      ...mismatch(driver ? titleOf(driver) : describeWorkload(workload), DEFAULT_ROOT, root, driver),
      at,
      label: `not ${root.path}`,
      help: `Replace ${DEFAULT_ROOT} with ${root.path} throughout the DaemonSet: in hostPath, in mountPath and in the registration path.`,
      related: [
        mention(root.field, `the kubelet is in ${root.path}`),
        ...((driver && users.get(driver)) ?? []).slice(0, 6),
      ],
      fix: { safety: 'unsafe', description: `move the plugin to ${root.path}`, edits },
    });
  }
}

function checkPropagation(root: string, { cluster, report }: RuleContext): void {
  for (const { workload } of nodePluginsIn(cluster)) {
    const at = unpropagatedMountIn(workload, root)?.field.at('mountPropagation');
    if (!at) continue;
    report({
      at,
      label: 'not Bidirectional',
      message: `pods will write to the node's disk instead of their volumes: what ${describeWorkload(workload)} mounts under ${root} stays inside its container`,
      help: 'Set mountPropagation: Bidirectional on this mount.',
      severity: 'warning',
    });
  }
}

function stringsIn(field: Field): Field[] {
  if (typeof field.value === 'string') return [field];
  return field.children().flatMap(stringsIn);
}

function warnOfUnseen(
  driver: Driver,
  [first, ...others]: readonly Mention[],
  root: KubeletRoot,
  { report }: RuleContext,
): void {
  if (!first || driver.nodePlugin?.detectsRoot) return;
  const [{ chart, keys = [] } = { chart: undefined }] = driver.nodePlugin?.charts ?? [];
  report({
    at: first.at,
    label: 'installed out of sight',
    message: `volumes of ${titleOf(driver)} will not mount if it was installed with its defaults: it looks for the kubelet in ${DEFAULT_ROOT}, and the kubelet is in ${root.path}`,
    symptom: mismatch('', DEFAULT_ROOT, root, driver).symptom,
    help: chart
      ? `Check that chart ${chart} was installed with ${keys.at(-1)} set to ${root.path}.`
      : `Check that its DaemonSet uses ${root.path}.`,
    severity: 'warning',
    related: [mention(root.field, `the kubelet is in ${root.path}`), ...others.slice(0, 5)],
  });
}
