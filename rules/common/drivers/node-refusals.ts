import {
  because,
  type Cluster,
  type Diagnostic,
  labelOf,
  matches,
  memoize,
  type Node,
  type PodVolume,
  type Refusal,
  type RefusalKind,
  refusalsOf,
  useOfClaim,
  valuesIn,
  type Workload,
} from '../../../src/lint/engine/api.ts';
import { flawOf } from './refusals.ts';

type NodeMatch = NonNullable<Refusal['onNodes']>;

/** A label's value that the driver refuses, and the selector or the node that gives it. `isEverywhere`: the pod has no other. */
function unfitNodes({ ownNodes }: Workload, match: NodeMatch, cluster: Cluster) {
  for (const label of match.labels) {
    const values = valuesIn(ownNodes.terms, label);
    const constraint = values && ownNodes.constraints.find(({ terms }) => valuesIn(terms, label));
    if (!constraint) continue;
    const [value, ...others] = values.filter((each) => matches(match.value, each));
    if (value === undefined) return undefined;
    return { value, field: constraint.field, isEverywhere: others.length + 1 === values.length };
  }
  const { nodes } = ownNodes;
  const unfit = nodes ? unfitAmong(match)(nodes) : [];
  return unfit[0] && { ...unfit[0], isEverywhere: cluster.facts.nodesComplete && unfit.length === nodes?.length };
}

// Workloads with equal constraints share one list of nodes.
const unfitAmong = memoize(({ labels, value: pattern }: NodeMatch) =>
  memoize((nodes: readonly Node[]) =>
    nodes.flatMap(({ labels: own, field }) => {
      const value = labels.map((label) => labelOf(own, label)).find((each) => matches(pattern, each));
      return value === undefined ? [] : [{ value, field: field.at('metadata', 'name') }];
    }),
  ),
);

/** Each pod volume whose driver cannot serve it on nodes where the pod may run. */
export function nodeRefusals(kind: RefusalKind, cluster: Cluster): Diagnostic[] {
  return cluster.podVolumes.flatMap((volume) => diagnose(volume, kind, cluster) ?? []);
}

function diagnose(volume: PodVolume, kind: RefusalKind, cluster: Cluster): Diagnostic | undefined {
  const { workload } = volume;
  const { constraints, nodes } = workload.ownNodes;
  const claim = volume.claim?.value;
  if (workload.replicas.max === 0 || (constraints.length === 0 && !nodes)) return undefined;
  const use = claim?.backing.driver?.refusals?.some(({ fault }) => fault === kind) && useOfClaim(claim, cluster);
  if (!claim || !use) return undefined;
  // An existing disk has a type whether or not its volume records one.
  const parameter = (key: string) => use.request.parameter(key) ?? undefined;
  const request = claim.volume ? { ...use.request, parameter } : use.request;
  for (const refused of refusalsOf({ ...use, request }, cluster, kind)) {
    const unfit = refused.refusal.onNodes && unfitNodes(workload, refused.refusal.onNodes, cluster);
    if (!unfit) continue;
    const at = claim.form === 'object' ? volume.field : claim.classField;
    const flaw = {
      ...flawOf(refused, at, 'Use another StorageClass, or run the pod on other nodes.', unfit.value),
      label: 'needs this volume',
      subject: claim.storageClass.value,
      related: [
        { at: unfit.field, label: `runs on ${unfit.value}` },
        { at: claim.form === 'object' && claim.classField, label: 'asks for this StorageClass' },
        { at: claim.storageClass.value?.field?.at('provisioner'), label: 'the driver' },
      ],
    };
    if (unfit.isEverywhere) return because(`${workload.title} will not start`, flaw);
    return because(`${workload.title} will not start on some of its nodes`, { ...flaw, severity: 'warning' });
  }
  return undefined;
}
