import { type Field, fieldOf } from '../../core/field.ts';
import type { Resource } from '../../core/resource.ts';
import { isUnresolved } from '../../core/unresolved.ts';
import type { Cluster, Lookup, PodVolume } from '../types.ts';

/** A ConfigMap or a Secret that a volume presents as files. */
export interface MountedConfig {
  readonly kind: 'ConfigMap' | 'Secret';
  /** What holds `items` and `optional`. */
  readonly source: Field;
  readonly nameField: Field;
  readonly object: Lookup<Resource>;
  /** Undefined unless all are known. */
  readonly keys: readonly string[] | undefined;
}

export function configsOf({ field, type, workload }: PodVolume, cluster: Cluster): MountedConfig[] {
  const holders = type === 'projected' ? field.items('projected', 'sources') : [field];
  return holders.flatMap((holder) => {
    const kind = holder.at('secret').isSet ? 'Secret' : 'ConfigMap';
    const source = holder.at(kind === 'Secret' ? 'secret' : 'configMap');
    const nameField = source.at(type === 'secret' ? 'secretName' : 'name');
    if (typeof nameField.value !== 'string') return [];
    const object = cluster.find('', kind, nameField.value, workload.namespace);
    return [{ kind, source, nameField, object, keys: object.state === 'found' ? keysOf(object.value) : undefined }];
  });
}

// Anything else is a variable, or a value that has run into its key.
const isKey = (key: string) => /^[\w.-]+$/.test(key) && !isUnresolved(key);

/** An object with no keys is one that a controller or a script fills. */
function keysOf(object: Resource): string[] | undefined {
  const maps = ['data', 'stringData', 'binaryData'].map((key) => fieldOf(object, key));
  const keys = maps.flatMap((map) => map.entries().map(([key]) => key));
  const isKnown = !object.hasUnknownPatch && !maps.some(({ isUnknown }) => isUnknown) && keys.every(isKey);
  return isKnown && keys.length > 0 ? keys : undefined;
}

/** The paths of the files in a volume of ConfigMaps and Secrets. Undefined unless all are known. */
export function filesIn(volume: PodVolume, cluster: Cluster): string[] | undefined {
  const configs = configsOf(volume, cluster);
  if (configs.length !== (volume.spec.projected?.sources?.length ?? 1)) return undefined;
  const paths = configs.flatMap(({ source, keys }): readonly (string | undefined)[] => {
    const items = source.at('items');
    if (items.isPartlyUnknown) return [undefined];
    return items.items().length > 0 ? items.items().map((item) => item.at('path').string()) : (keys ?? [undefined]);
  });
  return paths.every((path) => path !== undefined) ? paths : undefined;
}
