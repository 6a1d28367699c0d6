import { posix } from 'node:path';
import type { Field } from '../core/field.ts';
import { parseVersion } from '../core/version.ts';
import { firstOf } from '../util/collections.ts';
import type { NodeSetup } from './setup.ts';

// Files that create a cluster whose kubelet runs on the host. They tell its platform and where the kubelet's directory is.

export function readEksctl(root: Field): NodeSetup | undefined {
  if (root.resource.kind !== 'ClusterConfig' || !root.at('apiVersion').string()?.startsWith('eksctl.io/'))
    return undefined;
  const hasNodeGroups = root.at('nodeGroups', 0).isSet || root.at('managedNodeGroups', 0).isSet;
  return {
    platform: root.at('autoModeConfig', 'enabled').boolean() && !hasNodeGroups ? 'eks-auto' : 'eks',
    field: root,
    clusterName: root.at('metadata', 'name').string(),
    kubernetesVersion: parseVersion(root.at('metadata', 'version').string()),
    kubelets: [],
  };
}

export function readK0s(root: Field): NodeSetup | undefined {
  if (!/^k0s(?:ctl)?\.k0sproject\.io\//.test(root.at('apiVersion').string() ?? '')) return undefined;
  const workers = root.items('spec', 'hosts').filter((host) => host.at('role').value !== 'controller');
  const roots = workers.map((host) => {
    const flags = host.items('installFlags');
    const data = pathIn([host.at('dataDir')]) ?? pathIn(flags, /^--data-dir[= ](.+)$/);
    return (
      pathIn([host.at('kubeletRootDir')]) ??
      pathIn(flags, /--(?:kubelet-)?root-dir[= ]([^\s"']+)/) ??
      (data && { ...data, path: posix.join(data.path, 'kubelet') })
    );
  });
  return {
    platform: 'k0s',
    field: root,
    clusterName: root.at('metadata', 'name').string(),
    kubelets: [],
    kubeletRoot: roots.find((moved) => moved !== undefined),
  };
}

/** The config.yaml that k3s and RKE2 share. */
export function readKubeletArguments(root: Field): NodeSetup | undefined {
  const field = root.at('kubelet-arg');
  const kubeletRoot = pathIn([field, ...field.items()], /^(?:--)?root-dir=(.+)$/);
  return kubeletRoot && { platform: undefined, field, kubelets: [], kubeletRoot };
}

function pathIn(fields: readonly Field[], pattern = /^(.+)$/): { path: string; field: Field } | undefined {
  return firstOf(fields, (field) => {
    const path = pattern.exec(field.string() ?? '')?.[1];
    return path ? { path, field } : undefined;
  });
}
