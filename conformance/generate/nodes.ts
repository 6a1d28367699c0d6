import type { Node, NodeSelectorTerm } from 'kubernetes-types/core/v1.js';
import { HOSTNAME } from '../objects.ts';
import type { Random } from './random.ts';

export const ZONE = 'topology.kubernetes.io/zone';
export const DISK = 'example.com/disk';
export const TAINT = { key: 'dedicated', value: 'storage', effect: 'NoSchedule' };

/** Up to four nodes. A scenario without any runs on two that its files do not mention. */
export function randomNodes(random: Random): Node[] {
  const [hasZones, hasDisks, hasLongNames] = [random.chance(0.6), random.chance(0.3), random.chance(0.06)];
  const letters = ['a', 'b', 'c', 'd'].slice(0, random.count(2, 2, 11, 8, 2));
  return letters.map((letter, index) => {
    const host = `node-${letter}`;
    const labels = {
      [HOSTNAME]: host,
      ...(hasZones && { [ZONE]: ['east', 'west'][index] ?? random.pick(['east', 'west', 'north']) }),
      ...(hasDisks && { [DISK]: random.pick(['ssd', 'hdd']) }),
    };
    const restriction = random.weighted({ none: index === 0 ? 150 : 30, taint: 5, cordon: 1 });
    return {
      apiVersion: 'v1',
      kind: 'Node',
      metadata: { name: hasLongNames ? `${host}.internal` : host, labels },
      spec: { none: undefined, taint: { taints: [TAINT] }, cordon: { unschedulable: true } }[restriction],
    };
  });
}

export function labelOf(node: Node | undefined, key: string): string | undefined {
  return node?.metadata?.labels?.[key];
}

export function term(key: string, values: readonly (string | undefined)[], operator = 'In'): NodeSelectorTerm {
  return { matchExpressions: [{ key, operator, values: [...new Set(values.flatMap((value) => value ?? []))] }] };
}
