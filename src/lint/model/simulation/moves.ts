import type { Node } from '../../platform/facts.ts';
import { capacityOf } from '../binding/pools.ts';
import { mayMeet, valueOnNode } from '../nodes/node-set.ts';
import { attractions, type PodRule, repulsions, selects } from '../nodes/pod-affinity.ts';
import { type Disk, mayShareClass, newDisks } from './disks.ts';
import type { ClaimInstance, Pod } from './participants.ts';

/** What has been decided so far. A pod that finishes keeps its entry but holds nothing. */
export interface State {
  readonly disks: ReadonlyMap<ClaimInstance, Disk>;
  readonly places: ReadonlyMap<Pod, Node>;
}

/** Why a pod cannot be placed, or cannot start, on a node. */
export type Obstacle =
  | { readonly type: 'no-volume' | 'out-of-reach'; readonly instance: ClaimInstance }
  | { readonly type: 'in-use' | 'attached'; readonly instance: ClaimInstance; readonly other: Pod }
  | { readonly type: 'repelled'; readonly rule: PodRule; readonly other: Pod }
  | { readonly type: 'no-leader'; readonly rule: PodRule };

function running({ places }: State): [Pod, Node][] {
  return [...places].filter(([pod]) => !pod.workload.finishes);
}

function bind(state: State, instance: ClaimInstance, disk: Disk): State {
  return { ...state, disks: new Map(state.disks).set(instance, disk) };
}

/** The ways in which a claim can be bound now: by the binder, or by the scheduler for one node. */
export function bindings(state: State, instance: ClaimInstance, nodes: readonly Node[]): State[] {
  const taken = new Set([...state.disks.values()].map(({ volume }) => volume));
  // The scheduler consults a volume's affinity here, but not yet its zone labels.
  const isInReach = ({ volume }: Disk) =>
    !instance.isDelayed || nodes.some((node) => !volume?.affinity || mayMeet(node, volume.affinity));
  const free = instance.tiers.map((tier) => tier.filter((disk) => !taken.has(disk.volume) && isInReach(disk)));
  const tier = free.find(({ length }) => length > 0) ?? [];
  const sizeOf = (disk: Disk | undefined) => disk?.volume && capacityOf(disk.volume);
  const smallest = tier.filter((disk) => sizeOf(disk) === sizeOf(tier[0]));
  const disks = smallest.length === 0 && instance.mayProvision ? provisionable(state, instance, nodes) : smallest;
  return disks.map((disk) => bind(state, instance, disk));
}

function provisionable({ disks }: State, { claim, id }: ClaimInstance, nodes: readonly Node[]): Disk[] {
  const siblings = [...disks].filter(([other]) => other.claim.storageClass.value === claim.storageClass.value);
  return newDisks(claim, id, nodes).filter((disk) => siblings.every(([, other]) => mayShareClass(disk, other)));
}

/** The scheduler's filters: the states that placing the pod on the node may give, or what rules the node out. */
export function placements(state: State, pod: Pod, node: Node): State[] | Obstacle {
  const place = (bound: State): State => ({ ...bound, places: new Map(bound.places).set(pod, node) });
  if (pod.workload.pod.nodeName) {
    // One that finishes does so in the same move, which has to wait for its claims.
    const instance = pod.workload.finishes ? pod.instances.find((each) => !state.disks.has(each)) : undefined;
    return instance ? { type: 'no-volume', instance } : [place(state)];
  }
  const obstacle = outOfReach(state, pod, node) ?? inUse(running(state), pod) ?? againstPodRules(state, pod, node);
  if (obstacle) return obstacle;
  const bySize = (a: ClaimInstance, b: ClaimInstance) =>
    Number((a.claim.size?.nanos ?? 0n) - (b.claim.size?.nanos ?? 0n));
  let states = [state];
  for (const instance of pod.instances.filter((each) => !state.disks.has(each)).sort(bySize)) {
    states = states.flatMap((each) => bindings(each, instance, [node]));
    if (states.length === 0) return { type: 'no-volume', instance };
  }
  return states.map(place);
}

/** What keeps a placed pod from starting. Only a pod that named its node meets here what the scheduler would have seen. */
export function startObstacle(state: State, pod: Pod, node: Node): Obstacle | undefined {
  const others = running(state).filter(([other]) => other !== pod);
  for (const instance of pod.instances) {
    const disk = state.disks.get(instance);
    if (!disk) return { type: 'no-volume', instance };
    const holds = (other: Pod) => other.instances.some((each) => state.disks.get(each)?.attachment === disk.attachment);
    const [other] = (disk.attachment && others.find(([each, place]) => place !== node && holds(each))) || [];
    if (other) return { type: 'attached', instance, other };
  }
  if (!pod.workload.pod.nodeName) return undefined;
  const onNode = others.filter(([, place]) => place === node);
  return outOfReach(state, pod, node) ?? inUse(onNode, pod);
}

function outOfReach({ disks }: State, { instances }: Pod, node: Node): Obstacle | undefined {
  const instance = instances.find((each) => disks.get(each)?.reaches(node) === false);
  return instance && { type: 'out-of-reach', instance };
}

function inUse(others: readonly [Pod, Node][], { instances }: Pod): Obstacle | undefined {
  for (const instance of instances.filter(({ claim }) => claim.accessModes?.includes('ReadWriteOncePod'))) {
    const [other] = others.find(([each]) => each.instances.includes(instance)) ?? [];
    if (other) return { type: 'in-use', instance, other };
  }
  return undefined;
}

function againstPodRules(state: State, pod: Pod, node: Node): Obstacle | undefined {
  const others = running(state);
  const isNear = ({ topologyKey }: PodRule, place: Node) =>
    valueOnNode(node, topologyKey) !== undefined && valueOnNode(node, topologyKey) === valueOnNode(place, topologyKey);
  for (const [other, place] of others) {
    const repels = (owner: Pod, target: Pod) =>
      repulsions(owner.workload).find((rule) => isNear(rule, place) && concerns(rule, owner, target));
    const rule = repels(pod, other) ?? repels(other, pod);
    if (rule) return { type: 'repelled', rule, other };
  }
  const rules = attractions(pod.workload);
  const leads = (other: Pod) => rules.every((rule) => concerns(rule, pod, other));
  const leaders = others.filter(([other]) => leads(other));
  // The first of pods that follow each other may go anywhere.
  const isFirst = leaders.length === 0 && leads(pod);
  const rule = rules.find((each) => !(isFirst ? isNear(each, node) : leaders.some(([, place]) => isNear(each, place))));
  return rule && { type: 'no-leader', rule };
}

function concerns(rule: PodRule, owner: Pod, target: Pod): boolean {
  const isSameRevision = owner.workload === target.workload && owner.isReplacement === target.isReplacement;
  return (isSameRevision || !rule.isPerRevision) && selects(rule, owner.workload, target.workload);
}
