import type { Assumption, Assumptions, Cluster, Driver, Eligible } from '../../src/lint/engine/api.ts';

// What many rules have to take for granted when the files, and no snapshot or flag, are all there is.

export const UNUSED_CLASS = 'a PVC outside these files uses the StorageClass';
export const SEVERAL_NODES = 'their placement rules leave more than one node';
export const SCALES_UP = 'the autoscaler adds a replica';
export const JOB_COMES_SECOND = { unless: 'the Job gets the volume first and finishes' };

export function assumedNodeList({ facts }: Cluster): string | false {
  return !facts.nodesComplete && 'the cluster has no other nodes';
}

/** For a shortage among the nodes that are likely to qualify. */
export function assumedShortage({ possible }: Eligible, needed: number, cluster: Cluster): Assumptions {
  return [assumedNodeList(cluster), possible.length >= needed && 'the nodes have only the labels in these files'];
}

export function assumedVolumeList({ miss }: Cluster): Assumption | false {
  return miss('PersistentVolume').state !== 'absent' && { unless: 'the cluster has other PVs' };
}

/** For a check that the external provisioner makes, which a driver outside the catalogue may not use. */
export function assumedCsi(driver: Driver | undefined): string | false {
  return !driver && 'the provisioner is a CSI driver';
}

/** A PVC that is in no file may have been made by hand. One that replaces a PVC of the base hardly was. */
export function assumedMissing(state: string, hadAnother: boolean): Assumption | false {
  return state !== 'absent' && { that: 'it was not created by other means', isLikely: hadAnother };
}
