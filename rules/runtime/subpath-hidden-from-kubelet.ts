import {
  affectedBy,
  defineRule,
  hasOwnFolder,
  hasSubPath,
  isHidden,
  isHostWritable,
  isWithinAny,
  locationsAmong,
  usesWithSubPath,
} from '../../src/lint/engine/api.ts';
import { chainFromPath, containedPaths } from '../common/nodes/node-paths.ts';
import { repairOf } from '../common/nodes/repair.ts';

export default defineRule({
  severity: 'error',
  summary: "A subPath of a hostPath is made inside the kubelet's container, so the data never reaches the node",
  symptoms: ['Error: stat *: no such file or directory', 'failed to prepare subPath for volumeMount * of container *'],
  check({ cluster, report, unchecked }) {
    for (const [nodePath, layout] of containedPaths(cluster)) {
      const { path, type, form } = nodePath;
      if (!['', 'DirectoryOrCreate', 'Directory'].includes(type) || isWithinAny(path, layout.systemTrees)) continue;
      // The provisioner never gets as far as making a volume there.
      if (form === 'provisioner' && isHostWritable(layout, path) === false) continue;
      for (const use of usesWithSubPath(nodePath)) {
        const claim = use.claim?.value;
        const used = { ...nodePath, uses: [use], claims: claim ? [claim] : [] };
        const affected = affectedBy(used, cluster, (kubelet) =>
          type === 'Directory' && !hasOwnFolder(layout, kubelet, path) ? false : isHidden(layout, kubelet, path),
        );
        const mount = use.mounts.find(hasSubPath)?.field ?? use.field;
        const at = mount.at(mount.at('subPath').value ? 'subPath' : 'subPathExpr');
        if (affected === 'unknown')
          unchecked('the node configuration does not tell whether the kubelet sees a path', at);
        if (!affected || affected === 'unknown') continue;

        const isSilent = type === 'DirectoryOrCreate' || hasOwnFolder(layout, affected.kubelets[0], path);
        const outcome = isSilent ? 'will lose its data without an error' : 'will not start';
        report({
          at,
          label: "resolved in the kubelet's container",
          message: `${use.workload.title} ${outcome}: the kubelet${affected.where} looks for a subPath in its own container, which does not see ${path}`,
          assumptions: [
            ...affected.assumptions,
            type !== 'DirectoryOrCreate' &&
              `the kubelet's container ${isSilent ? 'has a' : 'has no'} folder of its own there`,
          ],
          symptom: isSilent ? undefined : `Error: stat ${path}: no such file or directory`,
          ...repairOf(affected, nodePath, layout),
          related: [
            { at: nodePath.field, label: 'the path on the node' },
            ...locationsAmong(chainFromPath(used, affected)).filter((link) => link.at.resource !== at.resource),
          ],
        });
      }
    }
  },
});
