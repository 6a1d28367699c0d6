import type { Request, Value } from '../catalog/conditions.ts';
import { type Driver, pluginForProvisioner } from '../catalog/drivers.ts';
import type { Field } from '../data/field.ts';
import { valueIn } from './lookup.ts';
import type { Claim, Cluster, StorageClass, Volume } from './types.ts';

export const FS_TYPE_KEY = 'csi.storage.k8s.io/fstype';

export function textAt(field: Field): Value {
  return field.isSet || field.isUnknown ? field.string() : null;
}

/** The entry of a class's parameters or a volume's attributes that the driver would read for a key. */
export function parameterAt(parameters: Field, key: string, driver: Driver | undefined): Field {
  const exact = parameters.at(key);
  if (exact.isSet || !driver?.parameters?.ignoreCase) return exact;
  return entryInAnyCase(parameters, key) ?? exact;
}

function entryInAnyCase(parameters: Field, key: string): Field | undefined {
  const wanted = key.toLowerCase();
  return parameters.entries().find(([name]) => name.toLowerCase() === wanted)?.[1];
}

/** Where a class names its filesystem, or would. */
export function fsTypeAt(parameters: Field): Field {
  const prefixed = parameters.at(FS_TYPE_KEY);
  return prefixed.isSet ? prefixed : (entryInAnyCase(parameters, 'fstype') ?? prefixed);
}

/** What a class alone asks of its driver. */
export function classRequest(storageClass: StorageClass, cluster: Cluster): Request {
  const { field, provisioner, bindingMode, driver, name } = storageClass;
  if (field) {
    const parameters = field.at('parameters');
    const parameter = (key: string) => textAt(parameterAt(parameters, key, driver));
    return { provisioner, bindingMode, fsType: textAt(fsTypeAt(parameters)), parameter };
  }
  const known = cluster.facts.platform?.classes.find((each) => each.name === name)?.parameters;
  const parameter = (key: string) => known && (known[key] ?? null);
  return { provisioner, bindingMode, fsType: parameter(FS_TYPE_KEY), parameter };
}

/** What a claim asks of the driver that is to provision it. */
export function claimRequest(claim: Claim, cluster: Cluster): Request {
  const storageClass = valueIn(claim.storageClass);
  const selector = claim.field.at('spec', 'selector');
  const { accessModes, volumeMode, size } = claim;
  return {
    ...(storageClass ? classRequest(storageClass, cluster) : { parameter: () => undefined }),
    accessModes,
    volumeMode,
    size,
    hasSelector: selector.isUnknown ? undefined : selector.isSet,
    source: dataSourceOf(claim).type,
  };
}

/** What a volume that already exists asks of the driver that mounts it. */
export function volumeRequest({ field, source, driver, accessModes, volumeMode, capacity }: Volume): Request {
  return {
    ...sourceRequest(source?.field ?? field.at('spec', 'csi'), driver),
    accessModes,
    volumeMode,
    size: capacity,
  };
}

/** The same for the `csi` source of a volume, persistent or inline. */
export function sourceRequest(source: Field, driver: Driver | undefined): Request {
  const parameter = (key: string) => textAt(parameterAt(source.at('volumeAttributes'), key, driver));
  return { provisioner: textAt(source.at('driver')), fsType: textAt(source.at('fsType')), parameter };
}

/** What fills a new volume. The API server drops a `dataSource` that is neither a claim nor a snapshot. */
export function dataSourceOf(claim: Claim): { readonly type: Request['source']; readonly field: Field } {
  const reference = claim.field.at('spec', 'dataSourceRef');
  const field = reference.isSet || reference.isUnknown ? reference : claim.field.at('spec', 'dataSource');
  const [kind, group] = [textAt(field.at('kind')), textAt(field.at('apiGroup'))];
  if (kind === undefined || group === undefined) return { type: undefined, field };
  if (!field.isSet) return { type: 'none', field };
  if (kind === 'PersistentVolumeClaim' && !group) return { type: 'claim', field };
  if (kind === 'VolumeSnapshot' && group === 'snapshot.storage.k8s.io') return { type: 'snapshot', field };
  return { type: field === reference ? 'populator' : 'none', field };
}

/** The name under which a provisioner's CSI driver is installed. */
export function csiNameOf(provisioner: string): string {
  return pluginForProvisioner(provisioner)?.migratedTo ?? provisioner;
}
