import { posix } from 'node:path';
import {
  affectedBy,
  defineRule,
  findKubeletLayout,
  hasOwnFolder,
  isHidden,
  isHostWritable,
  isWithin,
  isWithinAny,
  type Kubelet,
  type KubeletLayout,
  type NodePath,
  nodePathsIn,
} from '../../src/lint/engine/api.ts';
import { chainFromPath, containedPaths } from '../common/nodes/node-paths.ts';
import { repairOf } from '../common/nodes/repair.ts';

/** The hostPath types that the kubelet checks, and what it calls each. */
const CHECKED = new Map([
  ['Directory', 'a directory'],
  ['File', 'a file'],
  ['Socket', 'a socket file'],
  ['CharDevice', 'a character device'],
  ['BlockDevice', 'a block device'],
]);

export default defineRule({
  severity: 'error',
  summary: "A local volume or a checked hostPath lies outside what the kubelet's container can see",
  symptoms: [
    'MountVolume.SetUp failed for volume * : open *: no such file or directory',
    'MountVolume.NewMounter initialization failed for volume * : path * does not exist',
    ...[...CHECKED.values()].map(
      (kind) => `MountVolume.SetUp failed for volume * : hostPath type check failed: * is not ${kind}`,
    ),
  ],
  check({ cluster, report, unchecked }) {
    if (!findKubeletLayout(cluster.facts.platform?.id)) return;
    for (const field of nodePathsIn(cluster).unknown)
      unchecked('a path on the node is unresolved or outside these files', field);
    for (const [nodePath, layout] of containedPaths(cluster)) {
      const { path, field, subject, type } = nodePath;
      if (type !== 'local' && type !== 'FileOrCreate' && !CHECKED.has(type)) continue;
      const isSystemPath = isWithinAny(path, layout.systemTrees);
      if (isSystemPath && type !== 'local') continue;
      // The provisioner never gets as far as making a volume there.
      if (nodePath.form === 'provisioner' && isHostWritable(layout, path) === false) continue;
      const affected = affectedBy(nodePath, cluster, (kubelet) => fails(nodePath, layout, kubelet));
      if (affected === 'unknown')
        unchecked('the node configuration does not tell whether the kubelet sees a path', field);
      if (!affected || affected === 'unknown') continue;

      const [kubelet] = affected.kubelets;
      const isImpostor = type === 'local' && nodePath.form === 'volume' && hasOwnFolder(layout, kubelet, path);
      const outcome = isImpostor ? "will get a folder of the kubelet's own container" : 'will not mount';
      const moved = kubelet.mounts.find(({ source }) => source && isWithin(path, source));
      report({
        at: field,
        label: 'hidden from the kubelet',
        message: `${subject} ${outcome}: the kubelet${affected.where} runs in a container that does not see ${path}`,
        assumptions: [...affected.assumptions, isSystemPath && "the kubelet's image has no such path of its own"],
        symptom: isImpostor ? undefined : symptomOf(nodePath),
        ...repairOf(affected, nodePath, layout),
        related: [
          ...chainFromPath(nodePath, affected),
          { at: moved?.field, label: `the kubelet has it at ${moved?.destination} instead` },
        ],
      });
    }
  },
});

function fails({ path, type }: NodePath, layout: KubeletLayout, kubelet: Kubelet): boolean | undefined {
  const folder = type === 'FileOrCreate' ? posix.dirname(path) : type === 'Directory' ? path : undefined;
  return folder !== undefined && hasOwnFolder(layout, kubelet, folder) ? false : isHidden(layout, kubelet, path);
}

function symptomOf({ name, path, type, form }: NodePath): string {
  const [volume, place] = form === 'provisioner' ? ['pvc-…', posix.join(path, 'pvc-…')] : [name, path];
  if (type === 'local')
    return `MountVolume.NewMounter initialization failed for volume "${volume}" : path "${place}" does not exist`;
  const cause =
    type === 'FileOrCreate'
      ? `open ${path}: no such file or directory`
      : `hostPath type check failed: ${path} is not ${CHECKED.get(type)}`;
  return `MountVolume.SetUp failed for volume "${volume}" : ${cause}`;
}
