import { holds, type Request } from '../catalog/conditions.ts';
import { type Driver, driverForSource, type Scope, type StorageKind } from '../catalog/drivers.ts';
import { driverSpecOf } from './backing.ts';
import { requestBehind } from './requests.ts';
import type { Claim, Cluster } from './types.ts';

/** What the driver behind a claim gives it. Undefined means "not known". */
export interface Traits {
  readonly storage: StorageKind | undefined;
  readonly scope: Scope | undefined;
  /** Of a volume that the driver has just made. */
  readonly worldWritable: boolean | undefined;
  /** A new volume may show data that is already there. */
  readonly mayBePrefilled: boolean;
  /** Null for storage that has no filesystem type. */
  readonly fsType: string | null | undefined;
  /** From the CSIDriver in these files, or else the catalogue. */
  readonly fsGroupPolicy: Driver['fsGroupPolicy'];
}

/** Undefined for a claim with no known driver, which includes static `nfs`, `local` and `hostPath` volumes. */
export function traitsOf(claim: Claim, cluster: Cluster): Traits | undefined {
  const { backing } = claim;
  const driver = backing.driver ?? driverForSource(backing.sourceType, cluster.settings.drivers);
  if (!driver) return undefined;
  const { volume } = claim;
  const written = requestBehind(claim, cluster);
  // A class that is known only by its name is taken to be the stock one.
  const isStock = !volume && !claim.storageClass.value?.field;
  const request: Request = isStock
    ? { ...written, fsType: written.fsType ?? null, parameter: (key) => written.parameter(key) ?? null }
    : written;
  const variant = driver.variants?.find(({ when }) => holds(when, request) !== false);
  const isDecided = !variant || holds(variant.when, request) === true;
  const trait = <K extends 'storage' | 'scope' | 'worldWritable'>(key: K) =>
    variant?.[key] === undefined ? driver[key] : isDecided ? variant[key] : undefined;
  const storage = trait('storage');
  const fallback = volume || storage !== 'block' ? null : driver.defaultFsType;
  return {
    storage,
    scope: trait('scope'),
    worldWritable: storage === driver.storage ? trait('worldWritable') : isDecided ? variant?.worldWritable : undefined,
    mayBePrefilled:
      driver.prefilled === true ||
      (driver.variants ?? []).some(({ when, prefilled }) => prefilled && holds(when, request) !== false),
    fsType: request.fsType === null ? fallback : request.fsType,
    fsGroupPolicy: fsGroupPolicyOf(driver, backing.provisioner, cluster),
  };
}

function fsGroupPolicyOf(driver: Driver, provisioner: string | undefined, cluster: Cluster): Driver['fsGroupPolicy'] {
  const policy = provisioner && driverSpecOf(provisioner, cluster)?.at('fsGroupPolicy');
  if (!policy || driver.fsGroupPolicy === 'Driver') return driver.fsGroupPolicy;
  if (policy.isUnknown) return undefined;
  return policy.value === 'File' || policy.value === 'None' ? policy.value : 'ReadWriteOnceWithFSType';
}
