import { memoize } from '../data/collections.ts';
import { isObject, type Json, stringAt } from '../data/json.ts';
import type { Resource } from '../data/resource.ts';

/** A storage object that another one names. */
export interface Need {
  readonly kind: string;
  readonly name: string;
}

const REFERRING_KEYS = new Map([
  ['claimName', 'PersistentVolumeClaim'],
  ['existingClaim', 'PersistentVolumeClaim'],
  ['sourcePVC', 'PersistentVolumeClaim'],
  ['persistentVolumeClaimName', 'PersistentVolumeClaim'],
  ['storageClassName', 'StorageClass'],
  ['storageClass', 'StorageClass'],
  ['volumeName', 'PersistentVolume'],
  ['volumeSnapshotClassName', 'VolumeSnapshotClass'],
]);

/** Found by key alone, so that it also holds for Helm values and operators' resources. */
export const needsOf = memoize((resource: Resource): Need[] => {
  const needs: Need[] = resource.namespace ? [{ kind: 'Namespace', name: resource.namespace }] : [];
  const visit = (value: Json): void => {
    if (Array.isArray(value)) value.forEach(visit);
    if (!isObject(value)) return;
    for (const key of Object.keys(value)) {
      const child = value[key] ?? null;
      const isSource = key === 'dataSource' || key === 'dataSourceRef';
      const kind = isSource ? stringAt(child, 'kind') : REFERRING_KEYS.get(key);
      const name = isSource ? stringAt(child, 'name') : child;
      if (kind && typeof name === 'string') needs.push({ kind, name });
      else visit(child);
    }
  };
  visit(resource.value);
  return needs;
});
