import { holdsKey, type Json, type JsonObject, stringAt } from '../core/json.ts';
import type { Resource } from '../core/resource.ts';
import { memoize } from '../util/collections.ts';

/** A storage object that another one names. */
export interface NamedObject {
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
export const needsOf = memoize((resource: Resource): NamedObject[] => {
  const needs: NamedObject[] = resource.namespace ? [{ kind: 'Namespace', name: resource.namespace }] : [];
  collect(resource.value, needs);
  return needs;
});

export const STORAGE_KIND = /^(?:PersistentVolume(?:Claim)?|StorageClass)$/;
const STORAGE_KEY = /^(?:claimName|existingClaim|storageClass(?:Name)?|volumeClaimTemplates?|persistence)$/;

export function involvesStorage({ kind, value }: Resource): boolean {
  return STORAGE_KIND.test(kind) || holdsKey(value, STORAGE_KEY);
}

function collect(container: JsonObject | Json[], needs: NamedObject[]): void {
  for (const [key, child] of Object.entries(container)) {
    if (typeof child === 'string') {
      const kind = REFERRING_KEYS.get(key);
      if (kind) needs.push({ kind, name: child });
    } else if (typeof child === 'object' && child !== null) {
      const source = key === 'dataSource' || key === 'dataSourceRef' ? needOfSource(child) : undefined;
      if (source) needs.push(source);
      else collect(child, needs);
    }
  }
}

function needOfSource(source: Json): NamedObject | undefined {
  const [kind, name] = [stringAt(source, 'kind'), stringAt(source, 'name')];
  return kind && name !== undefined ? { kind, name } : undefined;
}
