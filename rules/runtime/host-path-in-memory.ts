import { defineRule, isWithinAny } from '../../src/lint/engine/api.ts';
import { chainFromPath, containedPaths } from '../common/nodes/node-paths.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A persistent volume lies in a folder that the node keeps in memory',
  check({ cluster, report }) {
    for (const [nodePath, { host }] of containedPaths(cluster)) {
      const { path, field, subject, form, type } = nodePath;
      // Pods mount /run and /tmp to reach sockets and scratch space. Only a claim expects its data to last.
      if (form === 'inline' || type === 'Socket' || !host || !isWithinAny(path, host.inMemory)) continue;
      report({
        at: field,
        label: 'held in memory',
        message: `${subject} will be empty after each reboot: ${cluster.facts.platform?.title} keeps ${path} in memory`,
        help: 'Use a path under /var, or a user volume under /var/mnt.',
        related: chainFromPath(nodePath),
      });
    }
  },
});
