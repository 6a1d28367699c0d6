import {
  type ClaimInstance,
  type Diagnostic,
  defineRule,
  groupBy,
  listOf,
  type Obstacle,
  type Pod,
  type Simulation,
  type Stall,
  simulationsIn,
  uniqueBy,
} from '../../src/lint/engine/api.ts';
import { MULTI_ATTACH_SYMPTOMS, SINGLE_POD_SYMPTOMS } from '../common/exclusive.ts';
import { ANTI_AFFINITY, BOUND_ELSEWHERE } from '../common/nodes/placement.ts';
import { pendingEvent } from '../common/pending.ts';

const MOST_RELATED = 8;
const NO_LEADER = "node(s) didn't match pod affinity rules";

export default defineRule({
  severity: 'error',
  summary: 'Pods, their affinity rules and their volumes together leave one pod no node',
  symptoms: [NO_LEADER, `${NO_LEADER}, * ${BOUND_ELSEWHERE}`, `${BOUND_ELSEWHERE}, * ${ANTI_AFFINITY}`],
  check({ cluster, report, unchecked }) {
    for (const simulation of simulationsIn(cluster)) {
      const { workloads } = simulation;
      const outcome = simulation.outcome();
      if (outcome.stalls === 'undecided' && workloads[1]) {
        unchecked('linked workloads can be placed in too many ways to try them all', workloads[1].field);
      }
      if ('stall' in outcome) report(diagnose(simulation, outcome.stall, outcome.stalls === 'always'));
    }
  },
});

function diagnose({ workloads, claims }: Simulation, stall: Stall, isAlways: boolean): Diagnostic | undefined {
  const { pod } = stall;
  const explained = stall.obstacles.map(({ node, obstacle }) => ({ node, obstacle, ...explain(obstacle, stall) }));
  // An affinity rule is easier to change than where a volume lies.
  const first = explained.find(({ obstacle }) => 'rule' in obstacle) ?? explained[0];
  if (!first) return undefined;
  const reasons = [...groupBy(explained, ({ clause }) => clause)].map(([clause, same]) => {
    const nodes = same.flatMap(({ node }) => node?.title ?? []);
    return nodes.length > 0 ? `on ${listOf(nodes)}, ${clause}` : clause;
  });
  const part = pod?.isReplacement ? 'a rollout of ' : pod?.workload.kind === 'Pod' ? '' : 'a pod of ';
  const subject = pod ? part + pod.workload.title : 'a PVC';
  const parts = [...workloads, ...claims];
  const chain = parts.map(({ field, title }) => ({ at: field, label: `${title} plays a part` }));
  const causes = uniqueBy(explained, ({ at }) => at.resource).map(({ at, label }) => ({ at, label }));
  return {
    at: first.at,
    label: first.label,
    ...(isAlways
      ? { message: `every placement ends in a deadlock, for instance for ${subject}: ${reasons.join('; ')}` }
      : { message: `${subject} hangs in some placements: ${reasons.join('; ')}`, severity: 'warning' }),
    yieldsOn: parts.map(({ field }) => field.resource),
    symptom: first.symptom,
    help: 'Pin each workload to the nodes meant for it, make affinity rules preferred instead of required, or add a node or a volume.',
    related: [
      ...causes.filter(({ at }) => at.resource !== first.at.resource),
      ...chain.filter((entry) => !causes.some(({ at }) => at.resource === entry.at.resource)),
    ].slice(0, MOST_RELATED),
  };
}

/** What stopped a pod, at its field and as a clause that continues "on node a". */
function explain(obstacle: Obstacle, { state, pod }: Stall) {
  const name = ({ workload, isReplacement }: Pod) => {
    if (workload !== pod?.workload) return workload.title;
    return pod.isReplacement && !isReplacement ? 'an old pod' : 'another replica';
  };
  const placeOf = ({ claim }: ClaimInstance) => {
    const use = pod?.workload.volumes.find((volume) => volume.claim?.value === claim);
    return use ? use.reference : claim.field;
  };
  switch (obstacle.type) {
    case 'repelled': {
      const clause = `anti-affinity keeps it from ${name(obstacle.other)}`;
      return { at: obstacle.rule.field, label: 'keeps pods apart', clause, symptom: ANTI_AFFINITY };
    }
    case 'no-leader': {
      const clause = 'the pods that it must be near are elsewhere';
      return { at: obstacle.rule.field, label: 'ties it to other pods', clause, symptom: NO_LEADER };
    }
    case 'no-volume': {
      const { claim } = obstacle.instance;
      const clause = `no PV is left for ${claim.title}`;
      return { at: placeOf(obstacle.instance), label: 'finds no PV', clause, symptom: pendingEvent(claim) };
    }
    case 'out-of-reach': {
      const { instance } = obstacle;
      const volume = state.disks.get(instance)?.volume;
      const clause = `${instance.claim.title} is out of reach${volume ? `, being bound to ${volume.name}` : ''}`;
      return { at: placeOf(instance), label: 'ties it to some nodes', clause, symptom: BOUND_ELSEWHERE };
    }
    case 'in-use': {
      const clause = `${name(obstacle.other)} has the ReadWriteOncePod ${obstacle.instance.claim.title}`;
      return { at: placeOf(obstacle.instance), label: 'one pod at a time', clause, symptom: SINGLE_POD_SYMPTOMS[0] };
    }
    case 'attached': {
      const clause = `it waits for ${obstacle.instance.claim.title}, whose disk ${name(obstacle.other)} holds on ${state.places.get(obstacle.other)?.title}`;
      return { at: placeOf(obstacle.instance), label: 'one node at a time', clause, symptom: MULTI_ATTACH_SYMPTOMS[0] };
    }
  }
}
