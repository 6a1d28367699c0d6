import type { Field } from '../core/field.ts';
import { isGenerated } from '../core/resource.ts';
import { groupBy, memoize } from '../util/collections.ts';
import { claimsBoundTo, claimsOn } from './claim-index.ts';
import type { NodeConstraint } from './nodes/node-set.ts';
import { hasSubPath } from './pods/mounts.ts';
import type { Claim, Cluster, PodVolume, StorageClass } from './types.ts';
import type { BasePath } from './vendors/base-path.ts';
import { localPathBases, localPathVolumeType } from './vendors/local-path.ts';
import { openebsBases } from './vendors/openebs.ts';

/** A path on a node that storage lives at: a volume's, a pod's hostPath, or the folder of a provisioner's volumes. */
export interface NodePath {
  readonly path: string;
  readonly field: Field;
  readonly form: 'volume' | 'inline' | 'provisioner';
  /** Of the volume or the class. */
  readonly name: string;
  /** For messages: `volume disk`. */
  readonly subject: string;
  /** `local`, or a hostPath's type, which is empty when it has none. */
  readonly type: string;
  /** What makes a provisioner's volumes of that type. */
  readonly typeField?: Field | undefined;
  readonly storageClass?: StorageClass | undefined;
  readonly constraint?: NodeConstraint | undefined;
  readonly claims: readonly Claim[];
  readonly uses: readonly PodVolume[];
  readonly isAssumed?: boolean | undefined;
}

/** `unknown` is where a path is used that cannot be told. */
export const nodePathsIn = memoize((cluster: Cluster) => {
  const paths: NodePath[] = [];
  const unknown: Field[] = [];
  const add = (source: Field, isLocal: boolean, rest: Omit<NodePath, 'path' | 'field' | 'type'>) => {
    const [field, type] = [source.at('path'), source.at('type')];
    const path = field.string();
    if (field.isUnknown || type.isUnknown) unknown.push(field);
    else if (path?.startsWith('/'))
      paths.push({ ...rest, path, field, type: isLocal ? 'local' : (type.string() ?? '') });
  };

  for (const volume of cluster.volumes) {
    const { source, name, affinity } = volume;
    if (source?.type !== 'local' && source?.type !== 'hostPath') continue;
    const claims = claimsBoundTo(volume, cluster);
    const about = { name, subject: `PV ${name}`, constraint: affinity, claims, uses: usesOf(claims) };
    add(source.field, source.type === 'local', { form: 'volume', ...about });
  }
  for (const volume of cluster.podVolumes) {
    // The kubelet leaves alone a volume that no container mounts.
    if (volume.type !== 'hostPath' || volume.mounts.length === 0) continue;
    const subject = `volume ${volume.name} of ${volume.workload.title}`;
    add(volume.field.at('hostPath'), false, { form: 'inline', name: volume.name, subject, claims: [], uses: [volume] });
  }
  for (const storageClass of cluster.classes) {
    const claims = claimsOn(storageClass, cluster);
    const bases = basePathsOf(storageClass, cluster);
    if (!bases && storageClass.field && claims.length > 0) unknown.push(storageClass.field);
    // A class that a chart brings along and nothing uses is no fault of the user's.
    if (!bases?.length || (claims.length === 0 && storageClass.field && isGenerated(storageClass.field.resource)))
      continue;
    const groups = [...groupBy(claims, (claim) => volumeTypeOf(storageClass, claim).isLocal).values()];
    for (const group of groups.length > 0 ? groups : [[]]) {
      const { isLocal, field: typeField } = volumeTypeOf(storageClass, group[0]);
      const { name } = storageClass;
      const about = { name, subject: `the volumes of StorageClass ${name}`, claims: group, uses: usesOf(group) };
      const type = isLocal ? 'local' : 'DirectoryOrCreate';
      if (isLocal === undefined) unknown.push(...(typeField ? [typeField] : []));
      else
        for (const base of bases) paths.push({ ...base, ...about, form: 'provisioner', type, typeField, storageClass });
    }
  }
  return { paths, unknown };
});

function usesOf(claims: readonly Claim[]): PodVolume[] {
  return claims.flatMap(({ uses }) => uses);
}

export function usesWithSubPath({ uses }: NodePath): PodVolume[] {
  return uses.filter(({ mounts }) => mounts.some(hasSubPath));
}

/** Empty for a class of another kind, and undefined when the folder cannot be told. */
function basePathsOf({ driver, field }: StorageClass, cluster: Cluster): BasePath[] | undefined {
  if (!field || !driver?.basePath) return [];
  if (driver.id === 'local-path') return localPathBases(field, driver.basePath, cluster);
  if (driver.id === 'openebs-hostpath') return openebsBases(field, driver.basePath, cluster);
  return [{ path: driver.basePath, field: field.at('provisioner'), isAssumed: true }];
}

/** The kind of volume that the provisioner makes for a claim, and the annotation that decides it. */
export function volumeTypeOf(
  { driver, field }: StorageClass,
  claim?: Claim,
): { isLocal: boolean | undefined; field?: Field } {
  const setting = driver?.id === 'local-path' ? localPathVolumeType(field, claim) : undefined;
  if (!setting) return { isLocal: driver?.volumeSource === 'local' };
  return { isLocal: setting.isUnknown ? undefined : setting.string()?.toLowerCase() === 'local', field: setting };
}
