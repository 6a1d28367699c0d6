import type { Request, Value } from '../catalog/conditions.ts';
import { type Driver, pluginForProvisioner } from '../catalog/drivers.ts';
import { memoize, remember } from '../data/collections.ts';
import type { Field } from '../data/field.ts';
import { compareQuantities } from '../data/quantity.ts';
import { isUnresolved } from '../data/unresolved.ts';
import { valueIn } from './lookup.ts';
import type { Claim, Cluster, Lookup, StorageClass, Volume } from './types.ts';

export const FS_TYPE_KEY = 'csi.storage.k8s.io/fstype';

// What drivers fill in themselves: ${pvc.name}, ${.PVC.name} and {{ .PVC.Name }}.
const DRIVER_TOKENS = /\$\{\.?pvc?\.[^{}]*\}|\{\{-? *\.PVC?[^{}]*\}\}/gi;

export function textAt(field: Field): Value {
  const { value } = field;
  if (isUnresolved(value) && !isUnresolved(String(value).replace(DRIVER_TOKENS, ''))) return String(value);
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

// Thousands of claims ask the same questions of one class.
const writtenRequests = memoize(({ field, provisioner, bindingMode, driver }: StorageClass): Request => {
  const parameters = field?.at('parameters');
  const values = new Map<string, Value>();
  const parameter = (key: string) =>
    remember(values, key, () => parameters && textAt(parameterAt(parameters, key, driver)));
  return { provisioner, bindingMode, fsType: parameters && textAt(fsTypeAt(parameters)), parameter };
});

/** What a class alone asks of its driver. */
export function classRequest(storageClass: StorageClass, cluster: Cluster): Request {
  const { field, provisioner, bindingMode, name } = storageClass;
  if (field) return writtenRequests(storageClass);
  const known = cluster.facts.platform?.classes.find((each) => each.name === name)?.parameters;
  const parameter = (key: string) => known && (known[key] ?? null);
  return { provisioner, bindingMode, fsType: parameter(FS_TYPE_KEY), parameter };
}

/** What a claim asks of the driver that is to provision it. */
export function claimRequest(claim: Claim, cluster: Cluster): Request {
  const storageClass = valueIn(claim.storageClass);
  const selector = claim.field.at('spec', 'selector');
  const { accessModes, volumeMode, size } = claim;
  const sourceSize = valueIn(clonedClaim(claim, cluster))?.size;
  const ofClass = storageClass && classRequest(storageClass, cluster);
  // Named fields, because a spread is slow on Node 20 and this runs for every claim.
  return {
    provisioner: ofClass?.provisioner,
    bindingMode: ofClass?.bindingMode,
    fsType: ofClass?.fsType,
    parameter: ofClass?.parameter ?? (() => undefined),
    accessModes,
    volumeMode,
    size,
    hasSelector: selector.isUnknown ? undefined : selector.isSet,
    source: dataSourceOf(claim).type,
    isResized: size && sourceSize && compareQuantities(size, sourceSize) !== 0,
  };
}

/** The claim that this one is a clone of. Undefined when it is no clone, or names its source in a way that cannot be read. */
export function clonedClaim(claim: Claim, cluster: Cluster): Lookup<Claim> | undefined {
  const { type, field } = dataSourceOf(claim);
  const name = type === 'claim' ? field.at('name').string() : undefined;
  return name ? cluster.findClaim(name, field.at('namespace').string() ?? claim.namespace) : undefined;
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
  if (!field.isSet) return { type: field.isUnknown ? undefined : 'none', field };
  const [kind, group] = [textAt(field.at('kind')), textAt(field.at('apiGroup'))];
  if (kind === undefined || group === undefined) return { type: undefined, field };
  if (kind === 'PersistentVolumeClaim' && !group) return { type: 'claim', field };
  if (kind === 'VolumeSnapshot' && group === 'snapshot.storage.k8s.io') return { type: 'snapshot', field };
  return { type: field === reference ? 'populator' : 'none', field };
}

/** The name under which a provisioner's CSI driver is installed. */
export function csiNameOf(provisioner: string): string {
  return pluginForProvisioner(provisioner)?.migratedTo ?? provisioner;
}
