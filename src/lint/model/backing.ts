import { csiNameOf, type Driver, driverForClassName } from '../catalog/drivers.ts';
import type { Field } from '../core/field.ts';
import { STORAGE_GROUP } from '../core/kinds.ts';
import type { Settings } from '../core/settings.ts';
import { memoize } from '../util/collections.ts';
import type { Inventory } from './inventory.ts';
import { hostsIn } from './nodes/node-set.ts';
import type { Backing, Claim, Volume } from './types.ts';

export const UNKNOWN_BACKING: Backing = {
  sourceType: undefined,
  provisioner: undefined,
  driver: undefined,
  isAssumed: false,
  attaches: undefined,
  isNodeBound: false,
};

/** Disks that only one machine can write to, even when a pod lists them inline. */
export const CLOUD_DISKS = new Set([
  'awsElasticBlockStore',
  'gcePersistentDisk',
  'azureDisk',
  'cinder',
  'vsphereVolume',
]);
const ATTACHED_SOURCES = new Set([...CLOUD_DISKS, 'iscsi', 'fc', 'rbd']);

export function backingOf(claim: Claim, inventory: Inventory, settings: Settings): Backing {
  const { binding, volume } = claim;
  if (binding.state === 'static' && volume) {
    return {
      sourceType: volume.source?.type,
      provisioner: volume.spec.csi?.driver,
      driver: volume.driver,
      isAssumed: false,
      attaches: attachesVolume(volume, inventory),
      isNodeBound: areNodeBound(binding.candidates),
    };
  }
  const storageClass = claim.storageClass.value;
  const provisioner = storageClass?.provisioner;
  const assumed = provisioner || !claim.className ? undefined : driverForClassName(claim.className, settings.drivers);
  const driver = storageClass?.driver ?? assumed;
  return {
    sourceType: undefined,
    provisioner,
    driver,
    isAssumed: assumed !== undefined,
    attaches: provisioner ? driverAttaches(provisioner, driver, inventory) : driver?.attaches,
    isNodeBound: driver?.scope === 'node',
  };
}

type Objects = Pick<Inventory, 'object'>;

export function attachesVolume({ spec, source, driver }: Volume, inventory: Objects): boolean | undefined {
  if (spec.csi?.driver) return driverAttaches(spec.csi.driver, driver, inventory) ?? true;
  return source && ATTACHED_SOURCES.has(source.type);
}

/** The spec of the provisioner's CSIDriver object, if that is in these files. */
export function driverSpecOf(provisioner: string, inventory: Objects): Field | undefined {
  return inventory.object(STORAGE_GROUP, 'CSIDriver', csiNameOf(provisioner))?.at('spec');
}

function driverAttaches(name: string, driver: Driver | undefined, inventory: Objects): boolean | undefined {
  const required = driverSpecOf(name, inventory)?.at('attachRequired');
  return required && !required.isUnknown ? required.value !== false : driver?.attaches;
}

const areNodeBound = memoize((volumes: readonly Volume[]) => volumes.every(isOnOneNode));

function isOnOneNode({ affinity, source, driver }: Volume): boolean {
  const hosts = affinity && !affinity.isUnknown ? hostsIn(affinity.terms) : undefined;
  return hosts ? hosts.length === 1 : affinity !== undefined && (source?.type === 'local' || driver?.scope === 'node');
}
