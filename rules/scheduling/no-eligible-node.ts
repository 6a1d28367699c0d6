import {
  type Cluster,
  defineRule,
  describeConstraint,
  everywhere,
  type Flaw,
  isEmpty,
  listOf,
  narrow,
  type Workload,
} from '../../src/lint/engine/api.ts';

const NOT_SELECTED = "node(s) didn't match Pod's node affinity/selector";
const TAINTED = 'node(s) had untolerated taint';

export default defineRule({
  severity: 'error',
  summary: "A pod's own selector, affinity and tolerations leave it no node to mount its PVCs on",
  symptoms: [NOT_SELECTED, TAINTED, 'node(s) were unschedulable'],
  check({ cluster, reportFlaw }) {
    for (const workload of cluster.workloads) {
      const { kind, replicas, ownNodes, volumes } = workload;
      // A DaemonSet without a node has no pods, which is no fault.
      if (kind === 'DaemonSet' || replicas.max === 0 || !isEmpty(ownNodes)) continue;
      const use = volumes.find(({ claim }) => claim);
      if (!use || (ownNodes.terms.length > 0 && !cluster.facts.nodesComplete)) continue;
      const related = [{ at: use.claim?.value?.field, label: 'never mounted' }];
      reportFlaw(`${workload.title} will stay Pending`, flawOf(workload, cluster), { related });
    }
  },
});

function flawOf({ ownNodes, podField }: Workload, { facts }: Cluster): Flaw {
  const { constraints } = ownNodes;
  const selected = constraints.reduce(narrow, everywhere(facts.nodes));
  const last = constraints.at(-1);
  if (last && isEmpty(selected)) {
    const wanted = `it must run on ${listOf(constraints.map(describeConstraint))}`;
    return {
      at: last.field,
      label: 'matches no node',
      cause: `${wanted}, and ${selected.terms.length === 0 ? 'no node can be that' : 'there is none'}`,
      symptom: NOT_SELECTED,
      help: 'Correct the selector or the affinity, or label a node to match.',
    };
  }
  const nodes = selected.nodes ?? [];
  const titles = nodes.map(({ title }) => title);
  return {
    at: last?.field ?? podField.at('tolerations'),
    label: 'leaves only tainted nodes',
    cause: `it can run only on ${listOf(titles, 'or')}, where a taint or a cordon keeps it away`,
    symptom: TAINTED,
    help: 'Add a toleration for the taint, uncordon the node, or let the pod run elsewhere.',
    related: nodes.slice(0, 3).map(({ field }) => ({ at: field, label: 'tainted or cordoned' })),
  };
}
