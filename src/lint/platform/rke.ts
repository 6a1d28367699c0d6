import { posix } from 'node:path';
import type { Field } from '../core/field.ts';
import { parseVersion } from '../core/version.ts';
import { type Config, labelsIn } from './documents.ts';
import { bareNode, type KubeletMount, type Node } from './facts.ts';
import { taintsIn } from './node-objects.ts';
import type { NodeSetup } from './setup.ts';

const ROLE_TAINTS = new Map([
  ['controlplane', 'NoSchedule'],
  ['etcd', 'NoExecute'],
]);

/** cluster.yml is in snake case, and Rancher's API in camel case. */
function setting(holder: Field, key: string): Field {
  const camel = holder.at(key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()));
  return camel.isSet ? camel : holder.at(key);
}

export function readRke(document: Field, file: Config): NodeSetup | undefined {
  const wrapped = [document, document.at('spec')].map((holder) => setting(holder, 'rancher_kubernetes_engine_config'));
  const root = wrapped.find(({ isSet }) => isSet) ?? document;
  const service = root.at('services', 'kubelet');
  const first = root.at('nodes', 0);
  const isRke =
    first.at('address').isSet && first.strings('role').some((role) => role === 'worker' || ROLE_TAINTS.has(role));
  if (root === document && !isRke && !service.at('extra_binds').isSet && !service.at('extra_args').isSet)
    return undefined;

  const isCamel = root.key === 'rancherKubernetesEngineConfig';
  const binds = isCamel ? service.at('extraBinds') : service.at('extra_binds');
  const prefix = setting(root, 'prefix_path');
  const rootDir = setting(service, 'extra_args').at('root-dir');
  const prefixed = (path: string) => posix.join(prefix.string() ?? '/', path);
  const moved = rootDir.isSet ? rootDir : prefix;
  const kubeletRoot = rootDir.isSet ? rootDir.string() : prefixed('/var/lib/kubelet');
  const own = prefix.isSet ? [prefixed('/var/lib/kubelet')] : [];
  const mounts = [
    ...(binds.isUnknown ? [binds] : binds.items()).map(readBind),
    ...own.map((path) => ({ source: path, destination: path, isReadOnly: false, isRecursive: true, field: prefix })),
  ];
  const nodes = root.items('nodes').map(readNode);
  const isListed = nodes.length > 0 && !file.isOpen;
  return {
    platform: 'rke',
    field: root === document && service.isSet ? service : root,
    clusterName: setting(root, 'cluster_name').string() ?? document.at('name').string(),
    kubernetesVersion: parseVersion(setting(root, 'kubernetes_version').string()),
    kubelets: (isListed ? nodes : [bareNode('the nodes', root)]).map((node) => ({
      node,
      isRole: !isListed,
      version: undefined,
      mounts,
      disks: [],
      isComplete: !file.isOpen,
      slot: file.isTemplate || file.isOpen ? undefined : { list: binds, holds: 'binds' },
    })),
    listing: isListed ? 'certain' : undefined,
    kubeletRoot: kubeletRoot && kubeletRoot !== '/var/lib/kubelet' ? { path: kubeletRoot, field: moved } : undefined,
    configs: [{ format: 'rke', service, binds }],
  };
}

function readBind(field: Field): KubeletMount {
  const [source, destination = source, options = ''] = field.string()?.split(':') ?? [];
  // Docker binds recursively.
  return { source, destination, isReadOnly: options.split(',').includes('ro'), isRecursive: true, field };
}

function readNode(field: Field): Node {
  const override = setting(field, 'hostname_override');
  const name = (override.value ? override : field.at('address')).string()?.toLowerCase();
  const roles = field.strings('role');
  const roleTaints = (roles.includes('worker') ? [] : roles).flatMap((role) => {
    const effect = ROLE_TAINTS.get(role);
    return effect ? [{ key: `node-role.kubernetes.io/${role}`, value: 'true', effect }] : [];
  });
  return {
    title: name ?? 'a node',
    name,
    labels: {
      ...Object.fromEntries(roles.map((role) => [`node-role.kubernetes.io/${role}`, 'true'])),
      ...labelsIn(field.at('labels')),
    },
    labelsComplete: false,
    taints: [...roleTaints, ...taintsIn(field.at('taints'))],
    field,
  };
}
