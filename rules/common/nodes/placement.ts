import {
  type Assumption,
  type Assumptions,
  type Cluster,
  describeConstraint,
  describeVolume,
  domainsOf,
  HOSTNAME,
  hostsIn,
  isEmpty,
  listOf,
  type Node,
  type NodeSet,
  nodeBoundClaimsOf,
  type PodRule,
  type PossibleLocation,
  plural,
  type RelatedLocations,
  selfRepulsions,
  type VolumeLimit,
  type Workload,
} from '../../../src/lint/engine/api.ts';
import { assumedNodeList, assumedVolumeList } from '../assumptions.ts';

export const NOT_BOUND_HERE = "node(s) didn't find available persistent volumes to bind";
export const BOUND_ELSEWHERE = "node(s) didn't match PersistentVolume's node affinity";
const OTHER_ZONE = 'node(s) had no available volume zone';
export const PLACEMENT_SYMPTOMS = [
  NOT_BOUND_HERE,
  BOUND_ELSEWHERE,
  OTHER_ZONE,
  'node(s) had volume node affinity conflict',
];
export const ANTI_AFFINITY = "node(s) didn't match pod anti-affinity rules";

export function placementEvent({ volume, constraint }: VolumeLimit): string {
  const binding = volume.claim?.value?.binding;
  if (constraint.waivedWithout) return OTHER_ZONE;
  return binding?.state === 'static' && !binding.isDelayed ? BOUND_ELSEWHERE : NOT_BOUND_HERE;
}

/** What it takes for the set to hold no node. Undefined when some node is left. */
export function emptyAssuming(nodeSet: NodeSet, cluster: Cluster): Assumptions | undefined {
  const { terms, nodes, constraints } = nodeSet;
  // Zone labels bind only nodes that have one, so two of them alone contradict nothing for sure.
  if (terms.length === 0)
    return [
      !nodes && constraints.filter(({ waivedWithout }) => waivedWithout).length > 1 && 'the nodes have zone labels',
    ];
  if (isEmpty(nodeSet)) return [assumedNodeList(cluster)];
  if (nodes || hostsIn(terms)?.length !== 0) return undefined;
  return [!cluster.settings.complete && "each node's name is also its hostname label"];
}

/** The workloads whose volumes limit where they run, and that could run somewhere without them. */
export function limitedWorkloads(cluster: Cluster): Workload[] {
  return cluster.workloads.filter(
    ({ placement, replicas, ownNodes }) => placement.limits.length > 0 && replicas.max !== 0 && !isEmpty(ownNodes),
  );
}

/** `claim data, which is on node a`. */
export function describeLimit({ volume, constraint }: VolumeLimit): string {
  const verb = volume.claim?.value?.binding.state === 'dynamic' ? 'can be provisioned only for' : 'needs';
  return `${describeVolume(volume)} ${verb} ${describeConstraint(constraint)}`;
}

/** The chain from a pod to the field that limits it. */
export function relatedToLimit({ volume, constraint }: VolumeLimit): RelatedLocations {
  const claim = volume.claim?.value;
  return [
    { at: claim?.form === 'object' ? claim.field : volume.reference, label: 'the PVC' },
    { at: constraint.field, label: `only ${describeConstraint(constraint)}` },
  ];
}

/** For limits that come from the PVs in the files that fit a claim, of which the cluster may have more. */
export function assumedSupply(limits: readonly VolumeLimit[], cluster: Cluster): Assumption | false {
  const bindings = limits.map(({ volume }) => volume.claim?.value?.binding);
  return bindings.some((each) => each?.state === 'static' && each.by === 'match') && assumedVolumeList(cluster);
}

/** How many pods of a workload can run at once, given its required anti-affinity to itself. */
export interface Room {
  readonly rule: PodRule;
  readonly pods: number;
  readonly assumptions: Assumptions;
  /** Such as "only 2 nodes can take them". */
  readonly clause: string;
  readonly related: RelatedLocations;
}

/** The tightest limit. Workloads with no storage are judged only on a full node list. */
export function roomFor(workload: Workload, cluster: Cluster): Room | undefined {
  const { facts } = cluster;
  const rules = selfRepulsions(workload);
  if (rules.length === 0 || workload.kind === 'DaemonSet' || workload.finishes || isEmpty(workload.placement.nodeSet))
    return undefined;
  if (!facts.nodesComplete && !workload.volumes.some(({ claim }) => claim)) return undefined;
  const rooms = rules.flatMap((rule) => {
    const domains = domainsOf(workload, rule.topologyKey);
    return domains?.count ? { rule, ...domains } : [];
  });
  const [tightest] = rooms.sort((a, b) => a.count - b.count);
  if (!tightest) return undefined;
  const { rule, count, isProven } = tightest;
  const [{ limits }, bound] = [workload.placement, nodeBoundClaimsOf(workload)];
  const perPod = limits.filter(({ volume }) => volume.isPerPod);
  const places =
    rule.topologyKey === HOSTNAME ? plural(count, 'node') : `${plural(count, 'value')} of ${rule.topologyKey}`;
  return {
    rule,
    pods: count,
    assumptions: [!isProven && assumedNodeList(cluster), assumedSupply(perPod, cluster)],
    clause: limits.length + bound.length > 0 ? `their volumes leave only ${places}` : `only ${places} can take them`,
    related:
      limits.length > 0
        ? limits.flatMap(relatedToLimit)
        : bound.map(({ field }) => ({ at: field, label: 'lies on one node' })),
  };
}

/** `only 2 nodes (birch and cedar)`, or `no node`. */
export function describeNodes(nodes: readonly Node[]): string {
  const names = nodes.flatMap(({ name }) => name ?? []);
  if (nodes.length === 0) return 'no node';
  return `only ${plural(nodes.length, 'node')}${names.length === nodes.length ? ` (${listOf(names)})` : ''}`;
}

/** The first node that is left out, and why. */
export function leftOut(eligible: readonly Node[], { facts }: Cluster): PossibleLocation {
  const node = facts.nodes.find((each) => !eligible.includes(each));
  const taint = node?.taints.find(({ effect }) => effect !== 'PreferNoSchedule');
  return { at: node?.field, label: taint ? `left out; it has the taint ${taint.key}` : 'left out' };
}
