import type { Field } from '../core/field.ts';
import { holdsText } from '../core/json.ts';
import { CONTROL_PLANE } from '../core/labels.ts';
import { labelsIn } from './documents.ts';
import { bareNode, type Kubelet, type KubeletMount, type Node } from './facts.ts';
import type { NodeSetup } from './setup.ts';

// kind and k3d run each node in a container. Here a mount's source is on the workstation, and its destination on the node.

const MAX_NODES = 100;

export function readKind(root: Field): NodeSetup | undefined {
  if (root.resource.kind !== 'Cluster' || !root.at('apiVersion').string()?.startsWith('kind.x-k8s.io/'))
    return undefined;
  const listed = root.items('nodes');
  const entries = listed.length > 0 ? listed : [root.at('nodes', 0)];
  const roleOf = (entry: Field) => entry.at('role').string() ?? 'control-plane';
  // Patches can change names and taints, and the command line the cluster's name.
  const isPatched = [root, ...entries].some((holder) => holdsText(holder.at('kubeadmConfigPatches').value, /taints/i));
  const clusterName = root.at('name').string();
  const counts = new Map<string, number>();
  const kubelets = entries.map((entry) => {
    const role = roleOf(entry);
    const number = (counts.get(role) ?? 0) + 1;
    counts.set(role, number);
    const title = `${clusterName ?? 'kind'}-${role}${number > 1 ? number : ''}`;
    const isTainted = role === 'control-plane' && entries.length > 1 && !isPatched;
    const node: Node = {
      title,
      name: clusterName && title,
      labels: { ...(role === 'control-plane' && { [CONTROL_PLANE]: '' }), ...labelsIn(entry.at('labels')) },
      labelsComplete: false,
      taints: isTainted ? [{ key: CONTROL_PLANE, effect: 'NoSchedule' }] : [],
      field: entry,
    };
    const read = (mount: Field) => mountOf(mount, mount.at('hostPath').string(), mount.at('containerPath').string());
    return kubeletOf(node, entry.items('extraMounts').map(read));
  });
  return { platform: 'kind', field: root, clusterName, kubelets, listing: 'apparent' };
}

export function readK3d(root: Field): NodeSetup | undefined {
  if (root.resource.kind !== 'Simple' || !root.at('apiVersion').string()?.startsWith('k3d.io/')) return undefined;
  const clusterName = root.at('metadata', 'name').string() ?? root.at('name').string();
  const mounts = root.items('volumes').map((entry) => {
    const [source, destination = source] = entry.at('volume').string()?.split(':') ?? [];
    return mountOf(entry, source, destination);
  });
  const kubelets = (['server', 'agent'] as const).flatMap((role) => {
    const field = root.at(`${role}s`);
    const length = Math.min(MAX_NODES, field.number() ?? (role === 'server' ? 1 : 0));
    return Array.from({ length }, (_, index) => {
      const title = `k3d-${clusterName ?? 'k3s-default'}-${role}-${index}`;
      return kubeletOf(bareNode(title, field, clusterName && title), mounts);
    });
  });
  return { platform: 'k3d', field: root, clusterName, kubelets, listing: 'apparent' };
}

function mountOf(field: Field, source: string | undefined, destination: string | undefined): KubeletMount {
  return { source, destination, isReadOnly: false, isRecursive: true, field };
}

function kubeletOf(node: Node, mounts: readonly KubeletMount[]): Kubelet {
  return { node, isRole: false, version: undefined, mounts, disks: [], isComplete: true };
}
