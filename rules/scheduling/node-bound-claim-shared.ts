import { defineRule, mention, type RuleContext } from '../../src/lint/engine/rule.ts';
import { assumptionAbout, describeClaim, describeWorkload } from '../../src/lint/model/describe.ts';
import { valueIn } from '../../src/lint/model/lookup.ts';
import { keptApartBy } from '../../src/lint/model/nodes/pod-affinity.ts';
import { intersect, narrow } from '../../src/lint/model/nodes/region.ts';
import { isOneNode } from '../../src/lint/model/placement.ts';
import { pairsOf, usersByInstance } from '../../src/lint/model/sharing.ts';
import type { Claim, PodVolume } from '../../src/lint/model/types.ts';
import { referenceOf, storageOf } from '../common/chain.ts';
import { BOUND_ELSEWHERE, PLACEMENT_SYMPTOMS, severityIfEmpty } from '../common/nodes/placement.ts';

export default defineRule({
  id: 'node-bound-claim-shared',
  stage: 'scheduling',
  severity: 'error',
  summary: 'Pods that must run on different nodes share a volume that only some nodes reach',
  symptoms: [...PLACEMENT_SYMPTOMS, `${BOUND_ELSEWHERE}, * node(s) didn't satisfy plugin(s) [NodeAffinity]`],
  check(context) {
    for (const workload of context.cluster.workloads) {
      if (workload.kind === 'DaemonSet' && !context.cluster.isSingleNode)
        workload.volumes.some((volume) => reportDaemon(volume, context));
    }
    for (const claim of context.cluster.claims) {
      if (!claim.backing.isNodeBound || claim.uses.length < 2) continue;
      for (const users of usersByInstance(claim)) pairsOf(users).some((pair) => reportPair(claim, pair, context));
    }
  },
});

function reportDaemon(volume: PodVolume, { cluster, report }: RuleContext): boolean {
  const claim = valueIn(volume.claim);
  const { workload } = volume;
  const { ownRegion, placement } = workload;
  if (!claim || volume.isPerPod || severityIfEmpty(placement.region, cluster) || isOneNode(ownRegion) !== false)
    return false;
  const limit = placement.limits.find((each) => each.volume === volume && claim.binding.state === 'static');
  const leavesNodesOut = limit && narrow(ownRegion, limit.constraint).nodes?.length !== ownRegion.nodes?.length;
  if (!claim.backing.isNodeBound && !leavesNodesOut) return false;
  report({
    at: referenceOf(volume),
    severity: claim.backing.isNodeBound || cluster.facts.nodesComplete ? 'error' : 'warning',
    label: 'wanted on every node',
    message: `some pods of ${describeWorkload(workload)} will stay Pending: it runs on every node, but ${describeClaim(claim)} cannot be reached from all of them${assumptionAbout(claim)}`,
    symptom: BOUND_ELSEWHERE,
    help: 'Give each pod its own storage with a hostPath or an ephemeral volume, or limit the DaemonSet to the nodes that have the volume.',
    related: [mention(claim.field, 'the claim'), mention(limit?.constraint.field, 'only here') ?? storageOf(claim)],
  });
  return true;
}

function reportPair(claim: Claim, [a, b]: readonly [PodVolume, PodVolume], { cluster, report }: RuleContext): boolean {
  const regions = [a.workload.placement.region, b.workload.placement.region] as const;
  if (regions.some((region) => severityIfEmpty(region, cluster))) return false;
  const repulsion = !a.workload.finishes && !b.workload.finishes && keptApartBy(a.workload, b.workload);
  const severity = repulsion ? 'error' : severityIfEmpty(intersect(...regions), cluster);
  if (!severity) return false;
  report({
    at: referenceOf(b),
    severity,
    label: 'wanted on one node',
    message: `${describeWorkload(a.workload)} or ${describeWorkload(b.workload)} will stay Pending: they cannot share a node, but both mount ${describeClaim(claim)}, which lies on one${assumptionAbout(claim)}`,
    symptom: BOUND_ELSEWHERE,
    help: 'Let both run on one node, give each a claim of its own, or use network storage.',
    related: [
      mention(referenceOf(a), 'and on another'),
      mention(repulsion ? repulsion.field : undefined, 'keeps them apart'),
      mention(claim.field, 'the claim'),
      storageOf(claim),
    ],
  });
  return true;
}
