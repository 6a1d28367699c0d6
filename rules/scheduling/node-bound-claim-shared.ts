import {
  assumedDriverOf,
  type Claim,
  type Cluster,
  type Diagnostic,
  defineRule,
  firstOf,
  intersect,
  isOneNode,
  keptApartBy,
  narrow,
  type PodVolume,
  pairsOf,
  usersByInstance,
} from '../../src/lint/engine/api.ts';
import { assumedNodeList } from '../common/assumptions.ts';
import { storageOf } from '../common/chain.ts';
import { BOUND_ELSEWHERE, emptyAssuming, PLACEMENT_SYMPTOMS } from '../common/nodes/placement.ts';

export default defineRule({
  severity: 'error',
  summary: 'Pods that must run on different nodes share a volume that only some nodes reach',
  symptoms: [...PLACEMENT_SYMPTOMS, `${BOUND_ELSEWHERE}, * node(s) didn't satisfy plugin(s) [NodeAffinity]`],
  check({ cluster, report }) {
    for (const { kind, volumes } of cluster.workloads) {
      if (kind === 'DaemonSet' && !cluster.isSingleNode)
        report(firstOf(volumes, (volume) => ofDaemon(volume, cluster)));
    }
    for (const claim of cluster.claims) {
      if (!claim.backing.isNodeBound || claim.uses.length < 2) continue;
      for (const users of usersByInstance(claim))
        report(firstOf(pairsOf(users), (pair) => ofPair(claim, pair, cluster)));
    }
  },
});

function ofDaemon(volume: PodVolume, cluster: Cluster): Diagnostic | undefined {
  const claim = volume.claim?.value;
  const { workload } = volume;
  const { ownNodes, placement } = workload;
  if (!claim || volume.isPerPod || emptyAssuming(placement.nodeSet, cluster) || isOneNode(ownNodes) !== false)
    return undefined;
  const limit = placement.limits.find((each) => each.volume === volume && claim.binding.state === 'static');
  const leavesNodesOut = limit && narrow(ownNodes, limit.constraint).nodes?.length !== ownNodes.nodes?.length;
  if (!claim.backing.isNodeBound && !leavesNodesOut) return undefined;
  return {
    at: volume.reference,
    label: 'wanted on every node',
    message: `some pods of ${workload.title} will stay Pending: it runs on every node, but ${claim.title} cannot be reached from all of them`,
    assumptions: [!claim.backing.isNodeBound && assumedNodeList(cluster), assumedDriverOf(claim)],
    symptom: BOUND_ELSEWHERE,
    help: 'Give each pod its own storage with a hostPath or an ephemeral volume, or limit the DaemonSet to the nodes that have the volume.',
    related: [
      { at: claim.field, label: 'the PVC' },
      limit ? { at: limit.constraint.field, label: 'only here' } : storageOf(claim),
    ],
  };
}

function ofPair(claim: Claim, [a, b]: readonly [PodVolume, PodVolume], cluster: Cluster): Diagnostic | undefined {
  const nodeSets = [a.workload.placement.nodeSet, b.workload.placement.nodeSet] as const;
  if (nodeSets.some((nodeSet) => emptyAssuming(nodeSet, cluster))) return undefined;
  const repulsion = a.workload.finishes || b.workload.finishes ? undefined : keptApartBy(a.workload, b.workload);
  const assumptions = repulsion ? [] : emptyAssuming(intersect(...nodeSets), cluster);
  if (!assumptions) return undefined;
  return {
    at: b.reference,
    label: 'wanted on one node',
    message: `${a.workload.title} or ${b.workload.title} will stay Pending: they cannot share a node, but both mount ${claim.title}, which lies on one`,
    assumptions: [...assumptions, assumedDriverOf(claim)],
    symptom: BOUND_ELSEWHERE,
    help: 'Let both run on one node, give each a PVC of its own, or use network storage.',
    related: [
      { at: a.reference, label: 'and on another' },
      { at: repulsion?.field, label: 'keeps them apart' },
      { at: claim.field, label: 'the PVC' },
      storageOf(claim),
    ],
  };
}
