import { HOSTNAME } from '../core/labels.ts';
import { groupBy, memoize, unique } from '../util/collections.ts';
import { jointConstraint } from './binding/joint.ts';
import { isDelayed } from './claim-state.ts';
import {
  hostsIn,
  keyOfConstraint,
  type NodeConstraint,
  type NodeSet,
  narrow,
  valueOnNode,
  valuesIn,
} from './nodes/node-set.ts';
import { attractions, selects } from './nodes/pod-affinity.ts';
import type { Term } from './nodes/requirements.ts';
import type { Claim, Draft, Placement, Volume, VolumeLimit, Workload } from './types.ts';

/** Decides where each workload's pods can run, once binding is known. */
export function placeWorkloads(workloads: readonly Draft<Workload>[], isSingleNode: boolean): void {
  for (const workload of workloads) {
    const limits = workload.volumes.flatMap((volume): VolumeLimit[] => {
      const claim = volume.claim?.value;
      return claim ? constraintsOfClaim(claim).map((constraint) => ({ volume, constraint })) : [];
    });
    const constraints = [...limits.map(({ constraint }) => constraint), jointConstraint(workload)];
    const nodeSet = constraints.reduce(narrow, workload.ownNodes);
    workload.placement = { nodeSet, limits, isOneNode: isSingleNode || isHeldToOneNode(workload, nodeSet) };
  }
  const byNamespace = groupBy(workloads, ({ namespace }) => namespace);
  for (const workload of workloads) {
    if (workload.placement.isOneNode || attractions(workload).length === 0) continue;
    workload.placement = followAttractions(workload, byNamespace.get(workload.namespace) ?? []);
  }
}

/** Where a volume can be used from. Its zone labels count only if it is bound before the pod is scheduled. */
export function constraintsOfVolume({ affinity, zone }: Volume, isDelayed: boolean): NodeConstraint[] {
  return [affinity, isDelayed ? undefined : zone].filter((constraint) => constraint !== undefined);
}

/** Under Immediate binding, `allowedTopologies` limits the pod only if the driver pins its volumes. */
export function mayIgnoreTopology(claim: Claim): boolean {
  return !isDelayed(claim) && (claim.storageClass.value?.driver?.scope ?? 'network') === 'network';
}

function constraintsOfClaim({ binding }: Claim): NodeConstraint[] {
  if (binding.state === 'dynamic') return binding.storageClass.topology ? [binding.storageClass.topology] : [];
  if (binding.state !== 'static') return [];
  const [only, second] = binding.candidates;
  if (only && !second) return constraintsOfVolume(only, binding.isDelayed);
  const anyOf = [anyAffinity(binding.candidates), binding.isDelayed ? undefined : anyZone(binding.candidates)];
  return anyOf.filter((constraint) => constraint !== undefined);
}

/** The nodes from which at least one of several volumes can be used. */
const unionOf = (constraintOf: (volume: Volume) => NodeConstraint | undefined) =>
  memoize((volumes: readonly Volume[]): NodeConstraint | undefined => {
    const distinct = new Map<string, NodeConstraint>();
    for (const constraint of volumes.map(constraintOf)) {
      if (!constraint || constraint.isUnknown) return constraint;
      if (!distinct.has(keyOfConstraint(constraint))) distinct.set(keyOfConstraint(constraint), constraint);
    }
    const [first] = distinct.values();
    return first && { ...first, terms: [...distinct.values()].flatMap(({ terms }) => terms) };
  });
const anyAffinity = unionOf(({ affinity }) => affinity);
const anyZone = unionOf(({ zone }) => zone);

// Labels that whole groups of nodes share. Any other label might single one node out.
const GROUP_LABEL =
  /(?:^|\/)(?:os|arch|zone|region|instance-type|worker|[\w-]*(?:node-?pool|nodegroup|agentpool|capacity-?type|spot|compute-class|accelerator[\w-]*|machine-family))$/i;

function isHeldToOneNode(workload: Workload, nodeSet: NodeSet): boolean | undefined {
  if (nodeBoundClaimsOf(workload).length > 0) return true;
  const isOne = isOneNode(nodeSet);
  return isOne === false && workload.podField.at('affinity', 'podAffinity').isPartlyUnknown ? undefined : isOne;
}

/** The claims that all pods of the workload share and that lie on one node. */
export function nodeBoundClaimsOf({ volumes }: Workload): Claim[] {
  return volumes.flatMap((volume) => {
    const claim = volume.claim?.value;
    return claim?.backing.isNodeBound && !volume.isPerPod ? [claim] : [];
  });
}

/** Undefined when that depends on labels or values outside these files. */
export function isOneNode(nodeSet: NodeSet): boolean | undefined {
  const hosts = hostsIn(nodeSet.terms);
  if ((hosts && hosts.length <= 1) || (nodeSet.nodes && nodeSet.nodes.length <= 1)) return true;
  const unresolved = nodeSet.constraints.filter(({ isUnknown }) => isUnknown);
  if (unresolved.some(({ field }) => field.key === 'nodeName' || field.at(HOSTNAME).isSet)) return true;
  if (unresolved.length > 0) return undefined;
  const areLabelsKnown = nodeSet.nodes?.every(({ labelsComplete }) => labelsComplete);
  return hosts || areLabelsKnown || !nodeSet.terms.every(maySingleOut) ? false : undefined;
}

/** How many pods fit when no two may share a value of the label. `isProven` when no node list was needed to tell. */
export function domainsOf(workload: Workload, key: string): { count: number; isProven: boolean } | undefined {
  const { terms, nodes } = workload.placement.nodeSet;
  const isHeld =
    key === HOSTNAME && (nodeBoundClaimsOf(workload).length > 0 || (!nodes && workload.placement.isOneNode));
  const named = isHeld ? 1 : (key === HOSTNAME ? hostsIn(terms) : valuesIn(terms, key))?.length;
  // A node without the label is in no domain, so any number of pods may go there.
  const values = nodes?.map(
    (node) => valueOnNode(node, key) ?? (key === HOSTNAME && !node.labelsComplete ? node : undefined),
  );
  const listed = values?.includes(undefined) ? undefined : values && new Set(values).size;
  if (named !== undefined && (listed === undefined || named <= listed)) return { count: named, isProven: true };
  return listed === undefined ? undefined : { count: listed, isProven: false };
}

function maySingleOut(term: Term): boolean {
  return term.some(({ key, operator }) => (operator === 'In' || operator === 'Exists') && !GROUP_LABEL.test(key));
}

/** Required pod affinity on the hostname holds pods to one node when what they follow is on one. */
function followAttractions(workload: Workload, neighbours: readonly Workload[]): Placement {
  const rules = attractions(workload).filter(({ topologyKey }) => topologyKey === HOSTNAME);
  const answers = rules.map((rule): boolean | undefined => {
    const leaders = unique([workload, ...neighbours]).filter((other) => selects(rule, workload, other));
    if (leaders.includes(workload)) return true;
    const isAlone = ({ placement, replicas }: Workload) => placement.isOneNode || replicas.max === 1;
    return leaders.length === 1 && leaders.every(isAlone) ? true : undefined;
  });
  const { placement } = workload;
  return answers.length === 0 ? placement : { ...placement, isOneNode: answers.includes(true) || undefined };
}
