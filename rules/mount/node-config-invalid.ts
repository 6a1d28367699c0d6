import { defineRule, isWithinAny, nodePathsIn } from '../../src/lint/engine/api.ts';
import { configFaultsIn } from '../common/nodes/config-faults.ts';
import { chainFromPath } from '../common/nodes/node-paths.ts';

const MOST_PATHS_SHOWN = 2;

export default defineRule({
  severity: 'error',
  summary: 'A kubelet mount or a user volume is written in a way that Talos or RKE refuses or ignores',
  symptoms: [
    'unknown keys found during decoding',
    'kubelet config is already set in v1alpha1 config (.machine.kubelet)',
    'JSON6902 patches are not supported for multi-document machine configuration',
    '* "v1alpha1": not registered',
    'name must be between 1 and 34 characters long',
    'name can only contain lowercase and uppercase ASCII letters, digits, and hyphens',
  ],
  check({ cluster, report }) {
    for (const { paths, related = [], ...fault } of configFaultsIn(cluster)) {
      const dependents = nodePathsIn(cluster).paths.filter(({ path }) => isWithinAny(path, paths));
      const chains = dependents
        .slice(0, MOST_PATHS_SHOWN)
        .flatMap((nodePath) => [{ at: nodePath.field, label: 'this path depends on it' }, ...chainFromPath(nodePath)]);
      report({ ...fault, related: [...related, ...chains] });
    }
  },
});
