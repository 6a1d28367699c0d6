import { HOSTNAME, ZONE } from '../../core/labels.ts';
import type { Node } from '../../platform/facts.ts';
import { unique } from '../../util/collections.ts';
import { attachesVolume } from '../backing.ts';
import { isDelayed } from '../claim-state.ts';
import { mayMeet, valueOnNode } from '../nodes/node-set.ts';
import { constraintsOfVolume, mayIgnoreTopology } from '../placement.ts';
import { handleOfVolume, isForOneNode } from '../sharing.ts';
import type { Claim, Cluster, Volume } from '../types.ts';

const UNPINNED = 'new';

/** The storage that a claim ends up with. */
export interface Disk {
  /** Equal for disks that are interchangeable. */
  readonly id: string;
  /** Undefined for one that is provisioned. */
  readonly volume: Volume | undefined;
  /** Set if only one node at a time can have it attached. */
  readonly attachment: string | undefined;
  reaches(node: Node): boolean;
}

export function diskOfVolume(volume: Volume, cluster: Cluster): Disk {
  const constraints = constraintsOfVolume(volume, false);
  const isExclusive = attachesVolume(volume, cluster) && isForOneNode(volume);
  return {
    id: volume.name,
    volume,
    attachment: isExclusive ? (handleOfVolume(volume) ?? volume.name) : undefined,
    reaches: (node) => constraints.every((constraint) => mayMeet(node, constraint)),
  };
}

/** The label whose value ties a provisioned disk to the node that it was made for. */
export function tyingLabelOf({ storageClass }: Claim): string | undefined {
  const scope = storageClass.value?.driver?.scope;
  return scope === 'node' ? HOSTNAME : scope === 'zone' ? ZONE : undefined;
}

/** What the claim's class may provision for use on one of these nodes. */
export function newDisks(claim: Claim, instance: string, nodes: readonly Node[]): Disk[] {
  const topology = claim.storageClass.value?.topology;
  const isAllowed = (node: Node) => !topology || mayMeet(node, topology);
  const label = tyingLabelOf(claim);
  const placeOf = (node: Node) => label && valueOnNode(node, label);
  const attachment = claim.backing.attaches !== false && isForOneNode(claim) ? instance : undefined;
  const disks = unique(nodes.filter(isAllowed).map(placeOf)).map(
    (place): Disk => ({
      id: `new in ${place}`,
      volume: undefined,
      attachment,
      reaches: (node) => isAllowed(node) && placeOf(node) === place,
    }),
  );
  const isFree = (topology && mayIgnoreTopology(claim)) || (disks.length === 0 && !isDelayed(claim));
  return isFree ? [...disks, { id: UNPINNED, volume: undefined, attachment, reaches: () => true }] : disks;
}

/** A driver pins all its disks or none, so one class never provisions both sorts. */
export function mayShareClass(a: Disk, b: Disk): boolean {
  return a.volume !== undefined || b.volume !== undefined || (a.id === UNPINNED) === (b.id === UNPINNED);
}
