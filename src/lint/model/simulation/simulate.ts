import { HOSTNAME } from '../../core/labels.ts';
import type { Node } from '../../platform/facts.ts';
import { lazy, memoize, unique } from '../../util/collections.ts';
import { supplyIn, VolumeIndex } from '../binding/pools.ts';
import { mayMeet, valueOnNode } from '../nodes/node-set.ts';
import { attractions } from '../nodes/pod-affinity.ts';
import { constraintsOfVolume } from '../placement.ts';
import { uncertaintyAbout } from '../sharing.ts';
import type { Claim, Cluster, Workload } from '../types.ts';
import { Budget } from './budget.ts';
import { tyingLabelOf } from './disks.ts';
import { type Group, groupsIn, isFullyKnown, podRulesOf } from './groups.ts';
import { Participants, podCountOf } from './participants.ts';
import { type EndState, endStates, type Phase, type SearchSpace, type Stall } from './search.ts';

// In tries of one pod on one node, each a few microseconds.
const CLUSTER_BUDGET = 400_000;
const GROUP_BUDGET = 100_000;
const MOST_PODS = 40;

export type SimulationOutcome =
  { readonly stalls: 'never' | 'undecided' } | { readonly stalls: 'sometimes' | 'always'; readonly stall: Stall };

/** A group of linked workloads, deployed and then rolled out one by one in every way that the listed nodes allow. */
export interface Simulation extends Group {
  readonly outcome: () => SimulationOutcome;
}

/** Empty unless all nodes and volumes are known. A lone workload without a choice to make needs no simulation. */
export const simulationsIn = memoize((cluster: Cluster): readonly Simulation[] => {
  const { nodes, nodesComplete } = cluster.facts;
  const isKnown = nodesComplete && nodes.every(({ labelsComplete }) => labelsComplete);
  if (!isKnown || cluster.miss('PersistentVolume').state !== 'absent') return [];
  const [index, budget] = [new VolumeIndex(cluster.volumes), new Budget(CLUSTER_BUDGET)];
  return groupsIn(cluster, index, budget)
    .filter((group) => isEntangled(group) && isFullyKnown(group))
    .filter(({ claims }) => !claims.some((claim) => mayNotAttach(claim, cluster)))
    .map((group) => ({
      ...group,
      outcome: lazy(() => simulate(group, cluster, index, new Budget(GROUP_BUDGET, budget))),
    }));
});

const simulationsByClaim = memoize(
  (cluster: Cluster) => new Map(simulationsIn(cluster).flatMap((each) => each.claims.map((claim) => [claim, each]))),
);

/** Whether a simulation rules out a fault that the claim and its users, taken by themselves, suggest. */
export function neverStalls(claim: Claim | undefined, cluster: Cluster): boolean {
  return claim !== undefined && simulationsByClaim(cluster).get(claim)?.outcome().stalls === 'never';
}

function isEntangled({ workloads, claims }: Group): boolean {
  const hasChoice = ({ binding, storageClass }: Claim) =>
    binding.state === 'static' ? binding.supply > 1 || claims.length > 1 : storageClass.value?.topology !== undefined;
  return workloads.length > 1 || workloads.some((each) => podRulesOf(each).length > 0) || claims.some(hasChoice);
}

function mayNotAttach(claim: Claim, cluster: Cluster): boolean {
  return (
    claim.binding.state !== 'waiting' &&
    claim.backing.attaches !== false &&
    uncertaintyAbout(claim, cluster) !== undefined
  );
}

function simulate(group: Group, cluster: Cluster, index: VolumeIndex, budget: Budget): SimulationOutcome {
  const { nodes } = cluster.facts;
  const pods = group.workloads.reduce((sum, workload) => sum + podCountOf(workload), 0);
  const volumes = group.claims.reduce((sum, claim) => sum + claim.count * supplyIn(index.poolFor(claim)), 0);
  if (pods > MOST_PODS || !budget.spend((pods + volumes) * nodes.length)) return { stalls: 'undecided' };
  const participants = new Participants(group, cluster, index);
  const space: SearchSpace = { participants, nodes, budget, nodeClassOf: nodeClassesIn(group, participants) };
  const podsOf = (isScheduled: boolean) =>
    [...participants.pods].flatMap(([{ kind }, each]) => ((kind === 'CronJob') === isScheduled ? each : []));
  const deployment = [{ starts: podsOf(false) }, { starts: podsOf(true) }];
  const rollouts = group.workloads.map((workload) => rolloutOf(workload, participants));

  const start = { disks: new Map(), places: new Map() };
  const { stall, mayPass } = resultOf(endStates(space, start, deployment), ({ state }) => {
    const alone = rollouts.map((steps) => resultOf(endStates(space, state, steps)));
    const worst = alone.find(({ mayPass }) => !mayPass) ?? alone.find(({ stall }) => stall);
    if (worst || !group.workloads.some((workload) => attractions(workload).length > 0))
      return worst ?? { mayPass: true };
    // A rollout can move the pods that another workload follows, which shows only in that one's next rollout.
    const inTurn = [rollouts, rollouts.toReversed()].map((order) => resultOf(endStates(space, state, order.flat())));
    return { mayPass: true, stall: inTurn.find(({ stall }) => stall)?.stall };
  });
  if (!stall) return { stalls: budget.isSpent ? 'undecided' : 'never' };
  return { stalls: mayPass || budget.isSpent ? 'sometimes' : 'always', stall };
}

interface Result {
  readonly stall?: Stall | undefined;
  readonly mayPass: boolean;
}

function resultOf(all: Iterable<EndState>, afterwards = (_: EndState): Result => ({ mayPass: true })): Result {
  let result: Result = { mayPass: false };
  for (const end of all) {
    const { stall, mayPass } = end.obstacles ? { stall: end, mayPass: isLeftToKubelet(end) } : afterwards(end);
    result = { stall: result.stall ?? stall, mayPass: result.mayPass || mayPass };
    if (result.stall && result.mayPass) break;
  }
  return result;
}

/** The control plane lets such a pod through, and what the kubelet then does depends on the kind of volume. */
function isLeftToKubelet({ pod, obstacles }: Stall): boolean {
  const isMountFault = obstacles.some(({ obstacle: { type } }) => type === 'out-of-reach' || type === 'in-use');
  return Boolean(pod?.workload.pod.nodeName) && isMountFault;
}

function rolloutOf(workload: Workload, participants: Participants): Phase[] {
  const { kind, rollout } = workload;
  const [old = [], fresh = []] = [participants.pods.get(workload), participants.replacements.get(workload)];
  if (kind === 'Deployment') {
    if (!rollout.keepsOldPods) return [{ stops: [old], starts: fresh }];
    return fresh.map((pod, position) => ({ stops: position === 0 ? [[]] : old.map((each) => [each]), starts: [pod] }));
  }
  if (kind !== 'StatefulSet' && kind !== 'DaemonSet') return [];
  const replacements = fresh.map((pod, position) => [
    { stops: [old.slice(position, position + 1)], starts: [] },
    { starts: [pod] },
  ]);
  return replacements.reverse().flatMap((steps) => (rollout.keepsOldPods ? steps.reverse() : steps));
}

function nodeClassesIn({ workloads, claims }: Group, participants: Participants): (node: Node) => string {
  const keys = [
    ...workloads.flatMap(podRulesOf).map(({ topologyKey }) => topologyKey),
    ...claims.flatMap((claim) => tyingLabelOf(claim) ?? []),
  ];
  const volumes = unique(
    participants.instances.flatMap(({ tiers }) => tiers.flat().flatMap(({ volume }) => volume ?? [])),
  );
  const constraints = [
    ...volumes.flatMap((volume) => constraintsOfVolume(volume, false)),
    ...claims.flatMap(({ storageClass }) => storageClass.value?.topology ?? []),
  ];
  const nodeSets = workloads.map(({ ownNodes }) => new Set(ownNodes.nodes));
  return memoize((node: Node) =>
    JSON.stringify([
      keys.map((key) => key === HOSTNAME || valueOnNode(node, key)),
      constraints.map((constraint) => mayMeet(node, constraint)),
      nodeSets.map((nodeSet) => nodeSet.has(node)),
    ]),
  );
}
