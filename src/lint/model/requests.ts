import type { Request, Value } from '../catalog/conditions.ts';
import type { Driver } from '../catalog/drivers.ts';
import type { Field } from '../core/field.ts';
import { STORAGE_GROUP } from '../core/kinds.ts';
import { compareQuantities } from '../core/quantity.ts';
import { isUnresolved } from '../core/unresolved.ts';
import { memoize, remember } from '../util/collections.ts';
import { clonedClaim, dataSourceOf } from './data-source.ts';
import type { Claim, Cluster, StorageClass, Volume } from './types.ts';

// Thousands of claims ask the same questions of one class.
const writtenRequests = memoize(({ field, provisioner, bindingMode, driver }: StorageClass): Request => {
  const parameters = field?.at('parameters');
  const values = new Map<string, Value>();
  const parameter = (key: string) =>
    remember(values, key, () => parameters && textAt(parameterAt(parameters, key, driver)));
  const classAnnotation = (key: string) => field && textAt(field.annotation(key));
  return { provisioner, bindingMode, fsType: parameters && textAt(fsTypeAt(parameters)), parameter, classAnnotation };
});

/** What a class alone asks of its driver. */
export function classRequest(storageClass: StorageClass, cluster: Cluster): Request {
  const { field, provisioner, bindingMode, name } = storageClass;
  if (field) return writtenRequests(storageClass);
  const known = cluster.facts.platform?.classes.find((each) => each.name === name)?.parameters;
  const parameter = (key: string) => known && (known[key] ?? null);
  return { provisioner, bindingMode, fsType: parameter(FS_TYPE_KEY), parameter };
}

/** Where a claim's VolumeAttributesClass sets a class parameter. Null if it does not, undefined if that is unknown. */
export function overrideOf(claim: Claim, key: string, cluster: Cluster): Field | null | undefined {
  const name = claim.field.at('spec', 'volumeAttributesClassName');
  const mutable = claim.backing.driver?.mutable;
  if (!mutable || (!name.value && !name.isUnknown)) return null;
  const aliases = Object.keys(mutable).filter((alias) => mutable[alias]?.toLowerCase() === key.toLowerCase());
  if (aliases.length === 0) return null;
  const entries = cluster.object(STORAGE_GROUP, 'VolumeAttributesClass', name.string() ?? '')?.entries('parameters');
  return entries && (entries.find(([written]) => aliases.includes(written.toLowerCase()))?.[1] ?? null);
}

/** What a class asks for one of its claims, whose VolumeAttributesClass has the last word. */
export function classRequestFor(claim: Claim, storageClass: StorageClass, cluster: Cluster): Request {
  const request = classRequest(storageClass, cluster);
  if (!claim.field.at('spec', 'volumeAttributesClassName').value) return request;
  const parameter = (key: string) => {
    const override = overrideOf(claim, key, cluster);
    return override === null ? request.parameter(key) : override && textAt(override);
  };
  return { ...request, parameter };
}

/** What a claim asks of the driver that is to provision it. */
export function claimRequest(claim: Claim, cluster: Cluster): Request {
  const storageClass = claim.storageClass.value;
  const selector = claim.field.at('spec', 'selector');
  const { accessModes, volumeMode, size } = claim;
  const sourceSize = clonedClaim(claim, cluster)?.value?.size;
  const ofClass = storageClass && classRequestFor(claim, storageClass, cluster);
  // Named fields, because a spread is slow on Node 20 and this runs for every claim.
  return {
    provisioner: ofClass?.provisioner,
    bindingMode: ofClass?.bindingMode,
    fsType: ofClass?.fsType,
    parameter: ofClass?.parameter ?? (() => undefined),
    classAnnotation: ofClass?.classAnnotation,
    hasAttributesClass: Boolean(claim.spec.volumeAttributesClassName),
    volumeHandle: null,
    accessModes,
    volumeMode,
    size,
    hasSelector: selector.isUnknown ? undefined : selector.isSet,
    source: dataSourceOf(claim).type,
    isResized: size && sourceSize && compareQuantities(size, sourceSize) !== 0,
  };
}

/** That of the claim's PV, or else its own. */
export function requestBehind(claim: Claim, cluster: Cluster): Request {
  return claim.volume ? volumeRequest(claim.volume) : claimRequest(claim, cluster);
}

/** What a volume that already exists asks of the driver that mounts it. */
export function volumeRequest({ field, source, driver, accessModes, volumeMode, capacity }: Volume): Request {
  const request = sourceRequest(source?.field ?? field.at('spec', 'csi'), driver);
  return { ...request, accessModes, volumeMode, size: capacity };
}

/** The same for the `csi` source of a volume, persistent or inline. */
export function sourceRequest(source: Field, driver: Driver | undefined): Request {
  const parameter = (key: string) => textAt(parameterAt(source.at('volumeAttributes'), key, driver));
  return {
    provisioner: textAt(source.at('driver')),
    fsType: textAt(source.at('fsType')),
    volumeHandle: textAt(source.at('volumeHandle')),
    parameter,
  };
}

export const FS_TYPE_KEY = 'csi.storage.k8s.io/fstype';

// What drivers fill in themselves: ${pvc.name}, ${.PVC.name} and {{ .PVC.Name }}.
const DRIVER_TOKENS = /\$\{\.?pvc?\.[^{}]*\}|\{\{-? *\.PVC?[^{}]*\}\}/gi;

export function textAt(field: Field): Value {
  const { value } = field;
  if (isUnresolved(value) && !isUnresolved(String(value).replace(DRIVER_TOKENS, ''))) return String(value);
  return field.mayBeSet ? field.string() : null;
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
