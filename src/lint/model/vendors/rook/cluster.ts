import { type Field, fieldOf } from '../../../core/field.ts';
import type { Resource } from '../../../core/resource.ts';
import { isUnresolved } from '../../../core/unresolved.ts';
import type { Node } from '../../../platform/facts.ts';
import { memoize } from '../../../util/collections.ts';
import { mayShareNamespace } from '../../lookup.ts';
import { nodeAffinityConstraint, toleratedNodes } from '../../nodes/constraints.ts';
import { type Eligible, eligibleAmong, everywhere, narrow } from '../../nodes/node-set.ts';
import type { Cluster } from '../../types.ts';

export const ROOK = 'ceph.rook.io';

export function isExternal(ceph: Resource): boolean {
  const setting = fieldOf(ceph, 'spec', 'external', 'enable');
  return setting.value === true || setting.isUnknown;
}

/** Those that run Ceph in this cluster. */
export const cephClustersIn = memoize((cluster: Cluster) =>
  cluster.resources(ROOK, 'CephCluster').filter((ceph) => !isExternal(ceph)),
);

/** The objects of a kind that are, or may turn out to be, in a namespace. */
export function cephObjectsIn(cluster: Cluster, kind: string, namespace: string | undefined): Resource[] {
  const mayBeThere = ({ namespace: own }: Resource) =>
    mayShareNamespace(own, namespace) || [own, namespace].some(isUnresolved);
  return cluster.resources(ROOK, kind).filter(mayBeThere);
}

/** Tolerations add up over the placements, and the last node affinity replaces the earlier ones. */
export function nodesUnder(placements: readonly Field[], nodes: readonly Node[]): Eligible {
  const tolerations = placements.map((placement) => placement.at('tolerations'));
  const affinity = placements.map((placement) => placement.at('nodeAffinity')).findLast(({ mayBeSet }) => mayBeSet);
  const isOpen = [...placements, ...tolerations].some(({ isUnknown }) => isUnknown);
  if (isOpen) return eligibleAmong(nodes, everywhere);
  const [all, constraint] = [tolerations.flatMap((list) => list.items()), affinity && nodeAffinityConstraint(affinity)];
  return eligibleAmong(nodes, (among) => narrow(toleratedNodes(among, all), constraint));
}

export function nodesForDaemon(ceph: Resource, daemon: 'mon' | 'mgr' | 'osd', cluster: Cluster): Eligible {
  const placement = fieldOf(ceph, 'spec', 'placement');
  return nodesUnder([placement.at('all'), placement.at(daemon)], cluster.facts.nodes);
}

/** How many pods of a daemon there are, and how many nodes they need. Undefined when that is unresolved. */
export function demandOf(ceph: Resource, daemon: 'mon' | 'mgr'): { count: number; nodes: number } | undefined {
  const settings = fieldOf(ceph, 'spec', daemon);
  const [written, shares] = [settings.at('count'), settings.at('allowMultiplePerNode')];
  if (written.isUnknown || shares.isUnknown) return undefined;
  const count = written.number() || (daemon === 'mon' ? 3 : 1);
  const floating = settings.at('floatingMon', 'name').value ? 1 : 0;
  return { count, nodes: shares.value === true ? 1 : count - floating };
}

/** Without all of its monitors a new cluster creates nothing else, so nothing else about it is worth saying. */
export function lacksMonitorNodes(ceph: Resource, cluster: Cluster): boolean {
  const unlisted = cluster.isSingleNode ? 1 : Infinity;
  const available = cluster.facts.nodes.length > 0 ? nodesForDaemon(ceph, 'mon', cluster).likely.length : unlisted;
  // A stretch cluster's arbiter has a placement of its own.
  const arbiters = fieldOf(ceph, 'spec', 'placement', 'arbiter').isSet ? 1 : 0;
  return available + arbiters < (demandOf(ceph, 'mon')?.nodes ?? 0);
}
