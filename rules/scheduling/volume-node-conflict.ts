import {
  type Cluster,
  type Diagnostic,
  defineRule,
  describeConstraint,
  everywhere,
  firstOf,
  isEmpty,
  mayIgnoreTopology,
  narrow,
  type VolumeLimit,
  type Workload,
} from '../../src/lint/engine/api.ts';
import {
  assumedSupply,
  describeLimit,
  emptyAssuming,
  limitedWorkloads,
  PLACEMENT_SYMPTOMS,
  placementEvent,
  relatedToLimit,
} from '../common/nodes/placement.ts';

export default defineRule({
  severity: 'error',
  summary: "A pod's selector or affinity excludes every node that its PV is on",
  symptoms: [...PLACEMENT_SYMPTOMS, 'MountVolume.NodeAffinity check failed for volume "*"'].flatMap((symptom) => [
    symptom,
    `node(s) didn't match Pod's node affinity/selector, * ${symptom}`,
  ]),
  check({ cluster, report }) {
    for (const workload of limitedWorkloads(cluster)) {
      if (workload.ownNodes.constraints.length === 0) continue;
      report(firstOf(workload.placement.limits, (limit) => conflictOf(workload, limit, cluster)));
    }
  },
});

function conflictOf(workload: Workload, limit: VolumeLimit, cluster: Cluster): Diagnostic | undefined {
  // Taints are left out: a node that is merely unavailable is another fault.
  const reachable = narrow(everywhere(cluster.facts.nodes), limit.constraint);
  const { constraints } = workload.ownNodes;
  const nodeSet = constraints.reduce(narrow, reachable);
  const assumptions = emptyAssuming(nodeSet, cluster);
  if (!assumptions || (isEmpty(reachable) && nodeSet.terms.length > 0)) return undefined;
  const culprit =
    constraints.find((constraint) => emptyAssuming(narrow(reachable, constraint), cluster)) ?? constraints[0];
  const claim = limit.volume.claim?.value;
  if (!culprit || !claim) return undefined;
  const mayNotPin = claim.binding.state === 'dynamic' && mayIgnoreTopology(claim);
  const isNamed = Boolean(workload.pod.nodeName);
  const picksBlindly = claim.binding.state === 'static' && claim.binding.by === 'match' && !claim.binding.isDelayed;
  const bindingMode = picksBlindly ? claim.storageClass.value?.field?.at('volumeBindingMode') : undefined;
  return {
    at: culprit.field,
    assumptions: [
      ...assumptions,
      isNamed && 'the kubelet refuses the volume there, since nodeName skips the scheduler',
      assumedSupply([limit], cluster),
      mayNotPin && "the driver follows the StorageClass's topology",
    ],
    label: `only ${describeConstraint(culprit)}`,
    message: `${workload.title} will never start: it must run on ${describeConstraint(culprit)}, but ${describeLimit(limit)}`,
    symptom: isNamed ? 'MountVolume.NodeAffinity check failed for volume' : placementEvent(limit),
    help: `Let the pod run where its storage is, or give it storage where it runs.${bindingMode ? ' With volumeBindingMode: WaitForFirstConsumer the PV is chosen to suit the pod.' : ''}`,
    related: [...relatedToLimit(limit), { at: bindingMode, label: 'binds before the pod is scheduled' }],
  };
}
