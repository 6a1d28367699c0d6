import type { Affinity, Node, PodSpec } from 'kubernetes-types/core/v1.js';
import { HOSTNAME, nameOf } from '../objects.ts';
import { DISK, labelOf, TAINT, term, ZONE } from './nodes.ts';
import type { Random } from './random.ts';

export interface Surroundings {
  readonly nodes: readonly Node[];
  /** The node near which the workload's volumes were put. */
  readonly home: Node | undefined;
  /** The `app` label of the workload, and those of earlier workloads whose pods keep running. */
  readonly app: string;
  readonly neighbours: readonly string[];
  readonly mayNameNode: boolean;
}

/** The fields of a pod that say where it may run. */
export function randomPlacement(random: Random, surroundings: Surroundings): Partial<PodSpec> {
  const { nodes, home, mayNameNode } = surroundings;
  const node = home && (random.chance(0.8) ? home : random.pick(nodes));
  if (node && mayNameNode && random.chance(0.07)) return { nodeName: nameOf(node) };
  const keys = [HOSTNAME, ZONE, DISK].filter((key) => labelOf(node, key));
  const style = node ? random.weighted({ none: 12, selector: 5, among: 2, except: 1, either: 1 }) : 'none';
  const key = node ? random.pick(keys) : HOSTNAME;
  const [value = '', otherValue] = [labelOf(node, key), labelOf(node && random.pick(nodes), key)];
  const nodeSelectorTerms = {
    none: undefined,
    selector: undefined,
    among: [term(key, [value, otherValue])],
    except: [term(key, [otherValue], 'NotIn')],
    either: [term(key, [otherValue]), term(HOSTNAME, [labelOf(node, HOSTNAME)])],
  }[style];
  const affinity: Affinity = {
    ...(nodeSelectorTerms && {
      nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } },
    }),
    ...podRule(random, surroundings),
  };
  return {
    nodeSelector: style === 'selector' ? { [key]: value } : undefined,
    affinity: Object.keys(affinity).length > 0 ? affinity : undefined,
    tolerations: nodes.some(({ spec }) => spec?.taints) && random.chance(0.55) ? [TAINT] : undefined,
  };
}

function podRule(random: Random, { nodes, app, neighbours }: Surroundings): Affinity {
  const towardsOthers = neighbours.length > 0 ? 3 : 0;
  const rule = random.weighted({ none: 20, apart: 4, together: 2, avoids: towardsOthers, follows: towardsOthers });
  if (rule === 'none') return {};
  const labelSelector = {
    matchLabels: { app: rule === 'apart' || rule === 'together' ? app : random.pick(neighbours) },
  };
  const topologyKey = labelOf(nodes[0], ZONE) && random.chance(0.25) ? ZONE : HOSTNAME;
  const required = { requiredDuringSchedulingIgnoredDuringExecution: [{ labelSelector, topologyKey }] };
  return rule === 'apart' || rule === 'avoids' ? { podAntiAffinity: required } : { podAffinity: required };
}
