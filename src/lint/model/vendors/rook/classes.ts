import { type Field, fieldOf } from '../../../core/field.ts';
import type { Resource } from '../../../core/resource.ts';
import { classesOfDriver } from '../../claim-index.ts';
import type { Cluster, StorageClass } from '../../types.ts';
import { cephObjectsIn } from './cluster.ts';

export const CEPH_DRIVERS = ['ceph-rbd', 'ceph-cephfs'];

export interface RookClass {
  readonly storageClass: StorageClass;
  readonly parameters: Field;
  readonly isBlock: boolean;
  /** What comes before `.rbd.csi.ceph.com`. */
  readonly prefix: string;
  /** The one that `clusterID` names. */
  readonly ceph: Resource | undefined;
}

/** Rook's drivers have a prefix. Without one the class belongs to a Ceph CSI that is installed on its own. */
export function rookClassesIn(cluster: Cluster): RookClass[] {
  return classesOfDriver(cluster, ...CEPH_DRIVERS).flatMap((storageClass) => {
    const [, prefix, kind] = /^(.+)\.(rbd|cephfs)\.csi\.ceph\.com$/.exec(storageClass.provisioner ?? '') ?? [];
    const parameters = storageClass.field?.at('parameters');
    if (!prefix || !parameters) return [];
    const id = parameters.at('clusterID').string();
    const namespace =
      cephPartsIn(cluster).find((part) => fieldOf(part, 'spec', 'clusterID').value === id)?.namespace ?? id;
    const candidates = namespace ? cephObjectsIn(cluster, 'CephCluster', namespace) : [];
    const ceph = candidates.find((each) => each.namespace === namespace) ?? candidates[0];
    return [{ storageClass, parameters, isBlock: kind === 'rbd', prefix, ceph }];
  });
}

/** The objects that have a cluster ID of their own. */
export function cephPartsIn(cluster: Cluster): Resource[] {
  return ['CephFilesystemSubVolumeGroup', 'CephBlockPoolRadosNamespace'].flatMap((kind) =>
    cephObjectsIn(cluster, kind, undefined),
  );
}
