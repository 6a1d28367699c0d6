import { groupBy, unique } from '../data/collections.ts';
import { valueIn } from './lookup.ts';
import { attractions, selects } from './nodes/pod-affinity.ts';
import { isEmpty, keyOfConstraint, type NodeConstraint, narrow, type Region, valuesIn } from './nodes/region.ts';
import { HOSTNAME, type Term } from './nodes/requirements.ts';
import type { Claim, Draft, Placement, Volume, VolumeLimit, Workload } from './types.ts';

/** Decides where each workload's pods can run, once binding is known. */
export function placeWorkloads(workloads: readonly Draft<Workload>[], isSingleNode: boolean): void {
  for (const workload of workloads) {
    const limits = workload.volumes.flatMap((volume): VolumeLimit[] => {
      const claim = valueIn(volume.claim);
      const constraint = claim && constraintOfClaim(claim);
      return constraint ? [{ volume, constraint }] : [];
    });
    const region = limits.reduce((narrowed, { constraint }) => narrow(narrowed, constraint), workload.ownRegion);
    workload.placement = { region, limits, isOneNode: isSingleNode || isHeldToOneNode(workload, region) };
  }
  const byNamespace = groupBy(workloads, ({ namespace }) => namespace);
  for (const workload of workloads) {
    if (workload.placement.isOneNode || attractions(workload).length === 0) continue;
    workload.placement = followAttractions(workload, byNamespace.get(workload.namespace) ?? []);
  }
}

/** Where a volume can be used from. Its zone labels count only if it is bound before the pod is scheduled. */
export function constraintOfVolume({ affinity, zone }: Volume, isDelayed: boolean): NodeConstraint | undefined {
  if (!zone || isDelayed) return affinity;
  if (!affinity || affinity.isUnknown) return zone;
  // The zone label is waived on nodes without one, which a product of terms cannot say. Affinity names the stricter place.
  return isEmpty(narrow(narrow({ constraints: [], terms: [[]], nodes: undefined }, affinity), zone)) ? zone : affinity;
}

/** The nodes from which at least one of the volumes that the claim might get can be used. */
function constraintOfClaim({ binding }: Claim): NodeConstraint | undefined {
  if (binding.state === 'dynamic') return binding.storageClass.topology;
  if (binding.state !== 'static') return undefined;
  const constraints: NodeConstraint[] = [];
  for (const volume of binding.candidates) {
    const constraint = constraintOfVolume(volume, binding.isDelayed);
    if (!constraint || constraint.isUnknown) return constraint;
    constraints.push(constraint);
  }
  const distinct = [...new Map(constraints.map((constraint) => [keyOfConstraint(constraint), constraint])).values()];
  const [first] = distinct;
  return first && distinct.length > 1 ? { ...first, terms: distinct.flatMap(({ terms }) => terms) } : first;
}

// Labels that whole groups of nodes share. Any other label might single one node out.
const GROUP_LABEL =
  /(?:^|\/)(?:os|arch|zone|region|instance-type|worker|[\w-]*(?:node-?pool|nodegroup|agentpool|capacity-?type|spot|compute-class|accelerator[\w-]*|machine-family))$/i;

function isHeldToOneNode(workload: Workload, region: Region): boolean | undefined {
  const hasNodeBoundClaim = workload.volumes.some(
    (volume) => !volume.isPerPod && valueIn(volume.claim)?.backing.isNodeBound,
  );
  if (hasNodeBoundClaim || workload.pod.nodeName) return true;
  const hosts = valuesIn(region.terms, HOSTNAME);
  if ((hosts && hosts.length <= 1) || (region.nodes && region.nodes.length <= 1)) return true;
  const unresolved = region.constraints.filter(({ isUnknown }) => isUnknown);
  if (unresolved.some(({ field }) => field.path.at(-1) === 'nodeName' || field.at(HOSTNAME).isSet)) return true;
  if (unresolved.length > 0 || workload.podField.at('affinity').isUnknown) return undefined;
  const areLabelsKnown = region.nodes?.every(({ labelsComplete }) => labelsComplete);
  return hosts || areLabelsKnown || !region.terms.every(maySingleOut) ? false : undefined;
}

function maySingleOut(term: Term): boolean {
  return term.some(({ key, operator }) => (operator === 'In' || operator === 'Exists') && !GROUP_LABEL.test(key));
}

/** Required pod affinity on the hostname holds pods to one node when what they follow is on one. */
function followAttractions(workload: Workload, neighbours: readonly Workload[]): Placement {
  const rules = attractions(workload).filter(({ topologyKey }) => topologyKey === HOSTNAME);
  const verdicts = rules.map((rule): boolean | undefined => {
    const leaders = unique([workload, ...neighbours]).filter((other) => selects(rule, workload, other));
    if (leaders.includes(workload)) return true;
    const isAlone = ({ placement, replicas }: Workload) => placement.isOneNode || replicas.max === 1;
    return leaders.length === 1 && leaders.every(isAlone) ? true : undefined;
  });
  const { placement } = workload;
  return verdicts.length === 0 ? placement : { ...placement, isOneNode: verdicts.includes(true) || undefined };
}
