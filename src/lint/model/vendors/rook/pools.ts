import { type Field, fieldOf } from '../../../core/field.ts';
import type { Resource } from '../../../core/resource.ts';
import { memoize } from '../../../util/collections.ts';
import type { Cluster, StorageClass } from '../../types.ts';
import { ROOK } from './cluster.ts';

export interface CephPool {
  readonly resource: Resource;
  /** Ceph's name for it. Undefined when it is unresolved, or no class would name it. */
  readonly name: string | undefined;
  readonly spec: Field;
}

export function poolsOf(resource: Resource): CephPool[] {
  const spec = fieldOf(resource, 'spec');
  const own = fieldOf(resource, 'metadata', 'name').string();
  if (resource.kind === 'CephBlockPool') return [{ resource, name: spec.at('name').string() ?? own, spec }];
  const unnamed = ['metadataPool', 'dataPool'].map((key) => ({ resource, name: undefined, spec: spec.at(key) }));
  const data = spec.items('dataPools').map((pool, index) => {
    const written = pool.at('name');
    const name =
      written.value && spec.at('preservePoolNames').value
        ? written.string()
        : own && `${own}-${written.value || `data${index}`}`;
    return { resource, name: written.isUnknown ? undefined : name, spec: pool };
  });
  return [...data, ...unnamed.filter((pool) => pool.spec.isSet)];
}

export const poolOwnersIn = memoize((cluster: Cluster) =>
  ['CephBlockPool', 'CephFilesystem', 'CephObjectStore'].flatMap((kind) => cluster.resources(ROOK, kind)),
);

export function isErasureCoded(spec: Field): boolean {
  return ['dataChunks', 'codingChunks'].some((key) => (spec.at('erasureCoded', key).number() ?? 0) > 0);
}

/** The classes whose volumes lie in a pool, filesystem or object store. */
export function classesOn(resource: Resource, cluster: Cluster): StorageClass[] {
  const keys = { CephBlockPool: ['pool', 'dataPool'], CephFilesystem: ['fsName'] }[resource.kind] ?? [
    'objectStoreName',
  ];
  return cluster.classes.filter(
    ({ field, provisioner }) =>
      provisioner?.includes('ceph') && keys.some((key) => field?.at('parameters', key).value === resource.name),
  );
}
