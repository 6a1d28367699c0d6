import {
  CEPH_DRIVERS,
  type Cluster,
  cephClustersIn,
  classesOfDriver,
  classesOn,
  defineRule,
  demandOf,
  describeObject,
  fieldOf,
  HOSTNAME,
  isAtLeast,
  lacksMonitorNodes,
  matchesLabels,
  nodesForDaemon,
  nodesUnder,
  plural,
  podRulesAt,
  type Resource,
  ROOK,
} from '../../src/lint/engine/api.ts';
import { assumedShortage } from '../common/assumptions.ts';
import { dependentsOf } from '../common/chain.ts';
import { ANTI_AFFINITY, describeNodes, leftOut } from '../common/nodes/placement.ts';

export default defineRule({
  severity: 'error',
  summary: "Ceph's managers or metadata servers need more nodes than can take one",
  symptoms: [ANTI_AFFINITY],
  check({ cluster, report }) {
    const clusters = cephClustersIn(cluster);
    if (cluster.facts.nodes.length === 0 || clusters.some((ceph) => lacksMonitorNodes(ceph, cluster))) return;
    const all = [
      ...clusters.map((ceph) => managersOf(ceph, cluster)),
      ...cluster.resources(ROOK, 'CephFilesystem').map((filesystem) => metadataServersOf(filesystem, cluster)),
    ];
    for (const { at, noun, needed, eligible, classes, help } of all) {
      const { likely } = eligible;
      if (likely.length >= needed) continue;
      const [owner, cause] = [describeObject(at.resource), `${describeNodes(likely)} can take a ${noun}`];
      if (likely.length === 0) {
        const related = [leftOut(likely, cluster), ...dependentsOf(classes, cluster)];
        const assumptions = assumedShortage(eligible, 1, cluster);
        report({ at, message: `${owner} will not work: ${cause}`, assumptions, help, related });
        continue;
      }
      report({
        at,
        severity: 'warning',
        message: `${plural(needed - likely.length, noun)} of ${owner} will stay Pending: ${cause}, and each needs its own`,
        symptom: ANTI_AFFINITY,
        help,
        related: [leftOut(likely, cluster)],
      });
    }
  },
});

function managersOf(ceph: Resource, cluster: Cluster) {
  return {
    at: fieldOf(ceph, 'spec', 'mgr', 'count'),
    noun: 'manager',
    needed: demandOf(ceph, 'mgr')?.nodes ?? 1,
    eligible: nodesForDaemon(ceph, 'mgr', cluster),
    classes: classesOfDriver(cluster, ...CEPH_DRIVERS),
    help: 'Lower mgr.count, set mgr.allowMultiplePerNode, or widen placement.mgr.',
  };
}

function metadataServersOf(filesystem: Resource, cluster: Cluster) {
  const server = fieldOf(filesystem, 'spec', 'metadataServer');
  const placement = server.at('placement');
  const labels = { app: 'rook-ceph-mds', rook_file_system: filesystem.name };
  const isSpread = podRulesAt(placement.at('podAntiAffinity')).some(
    ({ topologyKey, selector }) => topologyKey === HOSTNAME && matchesLabels(selector, labels),
  );
  const operator = cluster.releases.find(({ chart }) => chart === 'rook-ceph');
  const hasStandbys = server.at('activeStandby').value === true || isAtLeast(operator?.version, '1.19') === false;
  return {
    at: server.at('activeCount'),
    noun: 'metadata server',
    needed: isSpread ? (server.at('activeCount').number() ?? 1) * (hasStandbys ? 2 : 1) : 1,
    eligible: nodesUnder([placement], cluster.facts.nodes),
    classes: classesOn(filesystem, cluster),
    help: "Change metadataServer.placement: it takes nothing from the CephCluster's, and its anti-affinity can be preferred instead of required.",
  };
}
