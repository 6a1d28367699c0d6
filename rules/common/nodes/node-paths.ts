import {
  type Affected,
  type Cluster,
  findKubeletLayout,
  isWithin,
  type KubeletLayout,
  type NodePath,
  nodePathsIn,
} from '../../../src/lint/engine/api.ts';
import { claimsAndUsers } from '../chain.ts';
import { configFaultsIn } from './config-faults.ts';

/** The paths to judge where the kubelet runs in a container, less those whose configuration has a fault of its own. */
export function containedPaths(cluster: Cluster): (readonly [NodePath, KubeletLayout])[] {
  const layout = findKubeletLayout(cluster.facts.platform?.id);
  if (!layout) return [];
  const faulty = configFaultsIn(cluster).flatMap(({ paths }) => paths);
  return nodePathsIn(cluster)
    .paths.filter(({ path }) => !faulty.some((other) => isWithin(path, other)))
    .map((nodePath) => [nodePath, layout]);
}

/** The chain from a path to the pods, and the configuration that decides. */
export function chainFromPath(
  { storageClass, typeField, claims, field }: NodePath,
  affected?: Affected,
  label = 'no mount for it here',
) {
  const [kubelet] = affected?.kubelets ?? [];
  const config = kubelet?.node.title ? (kubelet.slot?.list.isSet ? kubelet.slot.list : kubelet.node.field) : undefined;
  const isOnClass = storageClass?.field?.resource.origin === field.resource.origin;
  return [
    { at: typeField, label: `makes ${typeField?.value} volumes` },
    typeField?.resource === storageClass?.field?.resource || isOnClass
      ? undefined
      : { at: storageClass?.field, label: 'the StorageClass' },
    ...claimsAndUsers(claims),
    { at: config, label },
  ];
}
