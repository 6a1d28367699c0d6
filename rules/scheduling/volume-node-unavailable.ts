import {
  type Diagnostic,
  defineRule,
  everywhere,
  HOSTNAME,
  hostsIn,
  listOf,
  type Node,
  narrow,
  nearMiss,
  tolerates,
  UNSCHEDULABLE,
  type VolumeLimit,
  valueOnNode,
  type Workload,
} from '../../src/lint/engine/api.ts';
import { assumedNodeList } from '../common/assumptions.ts';
import {
  describeLimit,
  limitedWorkloads,
  PLACEMENT_SYMPTOMS,
  placementEvent,
  relatedToLimit,
} from '../common/nodes/placement.ts';

type Cause = Pick<Diagnostic, 'help' | 'symptom'> & { clause: string; node?: Node | undefined };

export default defineRule({
  severity: 'error',
  summary: "A PV's node does not exist, is cordoned, or has a taint that the pod does not tolerate",
  symptoms: PLACEMENT_SYMPTOMS.flatMap((symptom) => [
    symptom,
    `${symptom}, * node(s) had untolerated taint`,
    `${symptom}, * node(s) were unschedulable`,
  ]),
  check({ cluster, report }) {
    const { nodes } = cluster.facts;
    if (nodes.length === 0) return;
    for (const workload of limitedWorkloads(cluster)) {
      if (workload.placement.nodeSet.nodes?.length || workload.pod.nodeName) continue;
      for (const limit of workload.placement.limits) {
        const usable = narrow(workload.ownNodes, limit.constraint);
        if (usable.nodes?.length || usable.terms.length === 0) continue;
        const reachable = narrow(everywhere(nodes), limit.constraint);
        const [selected] = workload.ownNodes.constraints.reduce(narrow, reachable).nodes ?? [];
        if (!selected && reachable.nodes?.length) continue;
        const { clause, node, ...cause } = selected ? taintOn(selected, workload, limit) : noSuchNode(nodes, limit);
        const [claim, affinity] = relatedToLimit(limit);
        report({
          ...cause,
          at: limit.constraint.field,
          label: affinity?.label,
          assumptions: [assumedNodeList(cluster)],
          message: `${workload.title} will stay Pending: ${describeLimit(limit)}, ${clause}`,
          related: [
            { at: node?.field, label: 'the node' },
            claim,
            { at: workload.field, label: 'this pod waits for it' },
          ],
        });
        break;
      }
    }
  },
});

function taintOn(node: Node, workload: Workload, limit: VolumeLimit): Cause {
  const taint = node.taints.find((each) => !tolerates(workload.podField.items('tolerations'), each));
  if (!taint || taint.key === UNSCHEDULABLE) {
    const symptom = `${placementEvent(limit)}, 1 node(s) were unschedulable`;
    const help = `Run kubectl uncordon ${node.title}, or use a PV on another node.`;
    return { node, symptom, clause: `and ${node.title} is cordoned`, help };
  }
  return {
    node,
    symptom: `${placementEvent(limit)}, 1 node(s) had untolerated taint(s)`,
    clause: `and the pod does not tolerate the taint ${taint.key} of ${node.title}`,
    help: `Use a PV on another node, or add to the pod:\ntolerations:\n  - { key: ${taint.key}, operator: Exists, effect: ${taint.effect} }`,
  };
}

function noSuchNode(nodes: readonly Node[], limit: VolumeLimit): Cause {
  const [wanted = ''] = hostsIn(limit.constraint.terms) ?? [];
  const hostnames = nodes.flatMap((node) => valueOnNode(node, HOSTNAME) ?? []);
  const namesake = nodes.find(({ name }) => name === wanted);
  const meant = (namesake && valueOnNode(namesake, HOSTNAME)) ?? nearMiss(wanted, hostnames);
  const choices = wanted && hostnames.length > 0 ? ` The hostname labels are ${listOf(hostnames)}.` : '';
  return {
    node: namesake,
    symptom: placementEvent(limit),
    clause: 'and no node in these files has that label',
    help: meant
      ? `Did you mean ${meant}? The value must equal the node's ${HOSTNAME} label.`
      : `Label a node to match, or correct the value.${choices}`,
  };
}
