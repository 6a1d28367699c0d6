import { posix } from 'node:path';
import {
  affectedBy,
  defineRule,
  isWithin,
  type Kubelet,
  type KubeletMount,
  type NodePath,
  normalizePath,
  usesWithSubPath,
  visibilityOf,
} from '../../src/lint/engine/api.ts';
import { chainFromPath, containedPaths } from '../common/nodes/node-paths.ts';

export default defineRule({
  severity: 'warning',
  summary: "The kubelet's mount for a path is read-only, leaves a disk out, or leads elsewhere",
  symptoms: ['failed to create subPath directory for volumeMount * of container *'],
  check({ cluster, report }) {
    if (!cluster.facts.kubelets?.some(({ mounts }) => mounts.length > 0)) return;
    for (const [nodePath, layout] of containedPaths(cluster)) {
      const shortfallOn = (kubelet: Kubelet) => {
        const { mount } = visibilityOf(layout, kubelet, nodePath.path);
        return mount && shortfallOf(mount, kubelet, nodePath);
      };
      const affected = affectedBy(nodePath, cluster, (kubelet) => shortfallOn(kubelet) !== undefined);
      const shortfall = affected && affected !== 'unknown' && shortfallOn(affected.kubelets[0]);
      if (!shortfall) continue;
      report({
        at: nodePath.field,
        message: `${nodePath.subject} ${shortfall.clause}`,
        help: shortfall.help,
        related: [...chainFromPath(nodePath), { at: shortfall.mount.field, label: "the kubelet's mount" }],
      });
    }
  },
});

function shortfallOf(mount: KubeletMount, { disks }: Kubelet, nodePath: NodePath) {
  const { source, destination, isReadOnly, isRecursive } = mount;
  const { path, type, uses } = nodePath;
  if (!source || !destination) return undefined;
  const onHost = posix.join(source, posix.relative(destination, path));
  // The kubelet binds a local volume or a subPath. The runtime takes any other hostPath straight from the host.
  if (type !== 'local' && usesWithSubPath(nodePath).length === 0) {
    if (normalizePath(source) === normalizePath(destination)) return undefined;
    const clause = `will not reach ${onHost}: a hostPath is resolved on the host, where the kubelet's mount does not apply`;
    return { mount, clause, help: `Use the path ${onHost}, and mount it into the kubelet at the same place.` };
  }
  const disk = disks.find(({ path: at }) => at && isWithin(onHost, at) && !isWithin(source, at));
  if (disk && !isRecursive) {
    const clause = `may write to the system disk: the kubelet's mount of ${source} leaves out the disk at ${disk.path}`;
    const help = 'Replace the option bind with rbind, which includes what is mounted below the source.';
    return { mount, clause, help };
  }
  const isWritten = uses.length === 0 || uses.some(({ mounts }) => mounts.some(({ spec }) => !spec.readOnly));
  const clause = `may be read-only for its pods: the kubelet has ${destination} read-only`;
  return isReadOnly && isWritten && !disk ? { mount, clause, help: 'Replace the option ro with rw.' } : undefined;
}
