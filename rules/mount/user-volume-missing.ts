import { posix } from 'node:path';
import {
  affectedBy,
  defineRule,
  isWithin,
  nearMiss,
  normalizePath,
  usesWithSubPath,
  visibilityOf,
} from '../../src/lint/engine/api.ts';
import { chainFromPath, containedPaths } from '../common/nodes/node-paths.ts';
import { userVolume } from '../common/nodes/repair.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A path under /var/mnt on Talos belongs to no user volume',
  symptoms: ['mkdir /var/mnt/*: read-only file system'],
  check({ cluster, report }) {
    const disks = cluster.facts.kubelets?.flatMap((kubelet) => kubelet.disks) ?? [];
    for (const [nodePath, layout] of containedPaths(cluster)) {
      const { path, field, subject, type } = nodePath;
      const root = layout.volumeRoot;
      if (!root || !isWithin(path, root) || normalizePath(path) === root) continue;
      const isCreated = type.endsWith('OrCreate') || usesWithSubPath(nodePath).length > 0;
      // Any other folder may have been made by hand. Only volumes of other names or on other nodes suggest a typo.
      if (!isCreated && disks.length === 0) continue;
      const affected = affectedBy(nodePath, cluster, (kubelet) => {
        const { state, mount } = visibilityOf(layout, kubelet, path);
        const isOnDisk = kubelet.disks.some((disk) => disk.path === undefined || isWithin(path, disk.path));
        const hasUnknownMount = kubelet.mounts.some(({ destination }) => destination === undefined);
        return kubelet.isComplete && state === 'visible' && !mount && !isOnDisk && !hasUnknownMount;
      });
      if (!affected || affected === 'unknown') continue;

      const [name = ''] = posix.relative(root, path).split('/');
      const names = disks.flatMap((disk) => (disk.path ? posix.basename(disk.path) : []));
      // u-NAME is the volume's ID, which is not part of its path.
      const meant = names.find((other) => `u-${other}` === name) ?? nearMiss(name, names);
      const outcome = isCreated
        ? 'may not mount'
        : type === ''
          ? 'may fill the system disk'
          : 'may not mount, or fill the system disk';
      report({
        at: field,
        label: `no user volume ${name}`,
        message: `${subject} ${outcome}: nothing is mounted at ${root}/${name}${affected.where}${isCreated ? `, and the kubelet cannot write to ${root} itself` : ''}`,
        symptom: isCreated ? `mkdir ${root}/${name}: read-only file system` : undefined,
        help: meant
          ? `Did you mean ${root}/${meant}?`
          : `Add this document to the machine config:\n${userVolume(name, affected.kubelets[0].version)}`,
        related: [
          ...chainFromPath(nodePath, affected, 'no such volume here'),
          { at: disks.find((disk) => disk.path === `${root}/${meant}`)?.field, label: 'a volume of nearly that name' },
        ],
      });
    }
  },
});
