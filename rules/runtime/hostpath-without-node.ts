import { applicationOf, defineRule, hintsAt, sourceTypeOf, type Volume } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: 'Data is kept in a hostPath, and nothing holds the pod to that node',
  check({ cluster, report }) {
    const reported = new Set<Volume>();
    for (const workload of cluster.workloads) {
      // A DaemonSet wants each node's own files, and a bare Pod never moves.
      if (workload.kind === 'DaemonSet' || workload.kind === 'Pod' || workload.replicas.max === 0) continue;
      if (workload.placement.isOneNode !== false) continue;
      for (const volume of workload.volumes) {
        if (sourceTypeOf(volume) !== 'hostPath') continue;
        const claim = volume.claim?.value;
        const bound = claim?.volume;
        const at = bound?.source?.field ?? volume.field.at('hostPath');
        const path = at.at('path').string();
        const mount = volume.mounts.find(
          (each) => each.isWritable && (bound || applicationOf(each.container, cluster)?.mount === each),
        );
        if (!mount || !path || hintsAt('networkMount', path)) continue;
        if (bound && (bound.affinity || reported.has(bound))) continue;
        if (bound) reported.add(bound);
        report({
          at,
          label: 'on whichever node the pod lands',
          message: `${workload.title} will see other files each time it lands on another node: nothing ties it to the node that holds ${path}`,
          help: bound
            ? 'Add nodeAffinity to the PV, best as a local PV. For a cluster of one node, say so in the config file.'
            : 'Select the node by kubernetes.io/hostname, or use a PVC on a local volume.',
          related: [
            { at: claim?.field.at('metadata', 'name'), label: 'bound to it' },
            { at: mount.field.at('mountPath'), label: 'written here' },
          ],
        });
      }
    }
  },
});
