import type { Node } from '../../platform/facts.ts';
import { unique } from '../../util/collections.ts';
import type { Budget } from './budget.ts';
import { bindings, type Obstacle, placements, type State, startObstacle } from './moves.ts';
import type { ClaimInstance, Participants, Pod } from './participants.ts';

/** A state from which a pod or a claim can never go on. */
export interface Stall {
  readonly state: State;
  /** Undefined when it is a claim that finds no volume. */
  readonly pod: Pod | undefined;
  readonly obstacles: readonly { readonly node: Node | undefined; readonly obstacle: Obstacle }[];
}

export type EndState = { readonly state: State; readonly obstacles?: undefined } | Stall;

/** Part of a deployment or a rollout: one of the sets of pods in `stops` goes, and then `starts` are created. */
export interface Phase {
  readonly stops?: readonly (readonly Pod[])[];
  readonly starts: readonly Pod[];
}

export interface SearchSpace {
  readonly participants: Participants;
  readonly nodes: readonly Node[];
  /** Equal for nodes that nothing in the group tells apart. */
  readonly nodeClassOf: (node: Node) => string;
  readonly budget: Budget;
}

/** Every way in which the steps can end, whatever the order of events and the choices of binder and scheduler. */
export function* endStates(
  space: SearchSpace,
  from: State,
  steps: readonly Phase[],
  seen = new Set<string>(),
): Generator<EndState> {
  const [step, ...rest] = steps;
  if (!step) return yield { state: from };
  const { starts, stops = [[]] } = step;

  function* advance(state: State): Generator<EndState> {
    const key = `${rest.length} ${keyOf(state)}`;
    if (seen.has(key) || !space.budget.spend(starts.length * space.nodes.length + 1)) return;
    seen.add(key);
    const next = successors(space, state, starts);
    if (next.length === 0) yield* endStates(space, state, rest, seen);
    for (const successor of next) yield* 'obstacles' in successor ? [successor] : advance(successor);
  }

  for (const stopped of stops.filter((pods) => pods.every((pod) => from.places.has(pod)))) {
    yield* advance({ ...from, places: new Map([...from.places].filter(([pod]) => !stopped.includes(pod))) });
  }
}

function keyOf({ disks, places }: State): string {
  const bound = [...disks].map(([instance, disk]) => `${instance.id}=${disk.id}`);
  return [...bound, ...[...places].map(([pod, node]) => `${pod.role}@${node.title}`)].sort().join();
}

/** No successors means that all the pods have started. */
function successors(space: SearchSpace, state: State, pods: readonly Pod[]): (State | Stall)[] {
  const isPlaced = (pod: Pod) => state.places.has(pod);
  const created = pods.filter(({ after }) => !after || !pods.includes(after) || isPlaced(after));
  const isAwaited = (instance: ClaimInstance) => !instance.isDelayed && !state.disks.has(instance);
  const existing = unique([...space.participants.standing, ...created.flatMap(({ instances }) => instances)]);
  const awaited = existing.filter(isAwaited);
  // When an uncontested claim binds makes no difference, so one order is enough.
  const uncontested = awaited.find(({ isUncontested }) => isUncontested);
  const next: (State | Stall)[] = [];
  for (const instance of uncontested ? [uncontested] : awaited) {
    const bound = bindings(state, instance, space.nodes);
    if (bound.length === 0)
      return [{ state, pod: undefined, obstacles: [{ node: undefined, obstacle: { type: 'no-volume', instance } }] }];
    next.push(...bound);
  }
  if (uncontested) return next;

  let stall: Stall | undefined;
  for (const pod of created.filter((each) => !isPlaced(each) && !each.instances.some(isAwaited))) {
    const { states, obstacles } = choicesFor(space, state, pod);
    stall ??= states.length === 0 ? { state, pod, obstacles } : undefined;
    // A pod that finishes is done with its volumes in the same move, unless it cannot get at them.
    next.push(...states.map((placed) => (pod.workload.finishes && stallAtStart(placed, [pod])) || placed));
  }
  if (next.length > 0) return next;
  const lasting = pods.filter(({ workload }) => !workload.finishes);
  stall ??= stallAtStart(state, lasting);
  return stall ? [stall] : [];
}

function choicesFor({ nodeClassOf }: SearchSpace, state: State, pod: Pod) {
  const inUse = new Set(state.places.values());
  const tried = new Set<Node | string>();
  const states: State[] = [];
  const obstacles: Stall['obstacles'][number][] = [];
  for (const node of pod.nodes) {
    const nodeClass = inUse.has(node) ? node : nodeClassOf(node);
    if (tried.has(nodeClass)) continue;
    const result = placements(state, pod, node);
    if (Array.isArray(result)) {
      tried.add(nodeClass);
      states.push(...result);
    } else obstacles.push({ node, obstacle: result });
  }
  return { states, obstacles };
}

function stallAtStart(state: State, pods: readonly Pod[]): Stall | undefined {
  for (const [pod, node] of [...state.places].reverse()) {
    const obstacle = pods.includes(pod) ? startObstacle(state, pod, node) : undefined;
    if (obstacle) return { state, pod, obstacles: [{ node, obstacle }] };
  }
  return undefined;
}
