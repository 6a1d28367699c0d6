import { posix } from 'node:path';
import {
  affectedBy,
  defineRule,
  isWithin,
  type Kubelet,
  nodePathsIn,
  normalizePath,
} from '../../src/lint/engine/api.ts';
import { chainFromPath } from '../common/nodes/node-paths.ts';

export default defineRule({
  severity: 'warning',
  summary: 'On kind or k3d, a volume names a folder that its node does not share with the workstation',
  check({ cluster, report }) {
    const { platform, kubelets = [] } = cluster.facts;
    const mounts = platform?.cloud === 'none' ? kubelets.flatMap((kubelet) => kubelet.mounts) : [];
    if (mounts.length === 0) return;
    for (const nodePath of nodePathsIn(cluster).paths) {
      const { path, field, subject } = nodePath;
      const isBelow = (folder: string | undefined) =>
        folder !== undefined && normalizePath(folder) !== '/' && isWithin(path, folder);
      const meant =
        mounts.find(({ destination }) => isBelow(destination)) ?? mounts.find(({ source }) => isBelow(source));
      const lacks = (kubelet: Kubelet) =>
        !kubelet.mounts.some(({ destination }) => !destination || isBelow(destination));
      const affected = meant && affectedBy(nodePath, cluster, lacks);
      if (!meant?.destination || !affected || affected === 'unknown') continue;
      const isOtherSide = !isBelow(meant.destination);
      report({
        at: field,
        message: `${subject} will miss the workstation's files${affected.where}: ${isOtherSide ? `${path} is the workstation's side of the mount` : `only other nodes mount ${meant.destination}`}`,
        help: isOtherSide
          ? `Use the node's side, ${posix.join(meant.destination, posix.relative(meant.source ?? path, path))}.`
          : 'Add the mount to every node that can run the pod.',
        related: [...chainFromPath(nodePath), { at: meant.field, label: 'the mount' }],
      });
    }
  },
});
