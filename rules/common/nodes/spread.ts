import { HOSTNAME } from '../../../src/lint/data/labels.ts';
import { plural } from '../../../src/lint/data/words.ts';
import { type Mention, mention } from '../../../src/lint/engine/rule.ts';
import { type PodRule, selfRepulsions } from '../../../src/lint/model/nodes/pod-affinity.ts';
import { isEmpty } from '../../../src/lint/model/nodes/region.ts';
import { domainsOf, nodeBoundClaimsOf } from '../../../src/lint/model/placement.ts';
import type { Cluster, Workload } from '../../../src/lint/model/types.ts';
import { mayHaveOtherVolumes, mentionsOfLimit } from './placement.ts';

/** How many pods of a workload can run at once, given its required anti-affinity to itself. */
export interface Room {
  readonly rule: PodRule;
  readonly pods: number;
  readonly isCertain: boolean;
  /** Such as "only 2 nodes can take them". */
  readonly clause: string;
  readonly related: readonly (Mention | undefined)[];
}

/** The tightest limit. Workloads with no storage are judged only on a full node list. */
export function roomFor(workload: Workload, cluster: Cluster): Room | undefined {
  const { facts } = cluster;
  const rules = selfRepulsions(workload);
  if (rules.length === 0 || workload.kind === 'DaemonSet' || workload.finishes || isEmpty(workload.placement.region))
    return undefined;
  if (!facts.nodesComplete && !workload.volumes.some(({ claim }) => claim)) return undefined;
  const rooms = rules.flatMap((rule): Room[] => {
    const domains = domainsOf(workload, rule.topologyKey);
    if (!domains || domains.count === 0) return [];
    const { limits } = workload.placement;
    const bound = nodeBoundClaimsOf(workload);
    const places =
      rule.topologyKey === HOSTNAME
        ? plural(domains.count, 'node')
        : `${plural(domains.count, 'value')} of ${rule.topologyKey}`;
    return [
      {
        rule,
        pods: domains.count,
        isCertain:
          (domains.isProven || facts.nodesComplete) &&
          !limits.some((limit) => limit.volume.isPerPod && mayHaveOtherVolumes(limit, cluster)),
        clause:
          limits.length + bound.length > 0 ? `their volumes leave only ${places}` : `only ${places} can take them`,
        related:
          limits.length > 0
            ? limits.flatMap(mentionsOfLimit)
            : bound.map(({ field }) => mention(field, 'lies on one node')),
      },
    ];
  });
  return rooms.sort((a, b) => a.pods - b.pods)[0];
}
