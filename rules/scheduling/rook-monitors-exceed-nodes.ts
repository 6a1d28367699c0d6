import {
  CEPH_DRIVERS,
  cephClustersIn,
  defineRule,
  demandOf,
  fieldOf,
  lacksMonitorNodes,
  nodesForDaemon,
  plural,
} from '../../src/lint/engine/api.ts';
import { assumedShortage } from '../common/assumptions.ts';
import { dependentsOfDriver } from '../common/chain.ts';
import { describeNodes, leftOut } from '../common/nodes/placement.ts';

export default defineRule({
  severity: 'error',
  summary: 'A CephCluster has more monitors than nodes that can take one',
  symptoms: [
    'cannot start * mons on * node(s) when allowMultiplePerNode is false',
    'failed to schedule mons',
    'failed to schedule canary pod(s)',
  ],
  check({ cluster, report, unchecked }) {
    const { nodes } = cluster.facts;
    for (const ceph of cephClustersIn(cluster)) {
      const at = fieldOf(ceph, 'spec', 'mon', 'count');
      const demand = demandOf(ceph, 'mon');
      if (!demand) unchecked("the number of Ceph's monitors is not resolved", at);
      else if (nodes.length === 0 && !cluster.isSingleNode)
        unchecked('Ceph was not compared with the nodes, which are not in these files', at);
      if (!demand || !lacksMonitorNodes(ceph, cluster)) continue;

      const eligible = nodesForDaemon(ceph, 'mon', cluster);
      const total = Math.max(1, nodes.length);
      const isPlacement = total >= demand.nodes;
      const available = nodes.length > 0 ? describeNodes(eligible.likely) : 'only one node';
      report({
        at,
        label: `${plural(demand.nodes, 'node')} needed`,
        assumptions: assumedShortage(eligible, demand.nodes, cluster),
        message: `CephCluster ${ceph.name} will never start: it needs ${plural(demand.nodes, 'node')} for its monitors, and ${available} can take one`,
        symptom: isPlacement
          ? 'failed to schedule mons'
          : `cannot start ${demand.count} mons on ${total} node(s) when allowMultiplePerNode is false`,
        help: isPlacement
          ? 'Let the monitors use more nodes, through tolerations or a wider nodeAffinity under placement.mon, or lower mon.count.'
          : 'Add nodes or lower mon.count. For a test cluster, mon.allowMultiplePerNode puts several on one node.',
        related: [leftOut(eligible.likely, cluster), ...dependentsOfDriver(cluster, ...CEPH_DRIVERS)],
      });
    }
  },
});
