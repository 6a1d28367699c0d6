import type { Field } from '../core/field.ts';
import { fileOf } from '../core/origin.ts';
import type { Resource } from '../core/resource.ts';
import { addTo, groupBy, memoize } from '../util/collections.ts';
import type { Claim, Cluster, StorageClass, Volume } from './types.ts';

/** The names of the classes that volumes in these files carry. */
export const staticClassNames = memoize(
  (cluster: Cluster) => new Set(cluster.volumes.map(({ className }) => className)),
);

/** The claims that no volume in these files serves, so that a provisioner is asked for one. */
export const claimsToProvision = memoize((cluster: Cluster): readonly Claim[] =>
  cluster.claims.filter((claim) => isToProvision(claim, cluster)),
);

function isToProvision(claim: Claim, cluster: Cluster): boolean {
  const { binding, storageClass, className } = claim;
  const volumeName = claim.field.at('spec', 'volumeName');
  if (binding.state === 'dynamic') return true;
  if (binding.state === 'static' || claim.count === 0 || volumeName.value || volumeName.isUnknown) return false;
  // A volume whose class is unresolved may be the one meant.
  if (staticClassNames(cluster).has(undefined)) return false;
  if (className !== undefined && staticClassNames(cluster).has(className)) return false;
  return storageClass.state === 'found' ? storageClass.value.isDynamic === true : storageClass.state !== 'absent';
}

const byClass = memoize((cluster: Cluster) => groupBy(claimsToProvision(cluster), (claim) => claim.storageClass.value));

/** The claims that a class is asked to provision. */
export function claimsOn(storageClass: StorageClass, cluster: Cluster): readonly Claim[] {
  return byClass(cluster).get(storageClass) ?? [];
}

const byVolume = memoize((cluster: Cluster) => {
  const claims = new Map<Volume | undefined, Claim[]>();
  for (const claim of cluster.claims) {
    if (claim.binding.state === 'static') for (const volume of claim.binding.volumes) addTo(claims, volume, claim);
  }
  return claims;
});

export function claimsBoundTo(volume: Volume | undefined, cluster: Cluster): readonly Claim[] {
  return byVolume(cluster).get(volume) ?? [];
}

/**
 * The classes that a release installs for the cluster, as a storage system's chart does. A local chart, or one that uses
 * its own class, is an app. Where files install the storage, they are likely to hold every class there is.
 */
export const installedClasses = memoize(({ classes, claims }: Cluster): StorageClass[] => {
  if (reliesOnOtherClass(claims)) return [];
  return classes.filter(({ name, field, isDynamic }) => {
    const { source, release } = field?.resource ?? {};
    const isOwnUser = ({ className, field: { resource } }: Claim) => className === name && resource.release === release;
    const isForOthers =
      source === 'modelled' || (source === 'rendered' && !release?.directory && !claims.some(isOwnUser));
    return isDynamic && isForOthers;
  });
});

const MOST_MISTAKEN_FILES = 2;

/** A class that many files name, and none defines, shows that the cluster gets storage from elsewhere too. */
function reliesOnOtherClass(claims: readonly Claim[]): boolean {
  const outside = claims.filter(
    ({ className, storageClass, binding }) => className && storageClass.state !== 'found' && binding.state !== 'static',
  );
  return [...groupBy(outside, ({ className }) => className).values()].some(
    (same) => new Set(same.map(({ classField }) => fileOf(classField))).size > MOST_MISTAKEN_FILES,
  );
}

export function classesOfDriver(cluster: Cluster, ...ids: string[]): StorageClass[] {
  return cluster.classes.filter(({ driver }) => driver && ids.includes(driver.id));
}

export type WrittenClass = StorageClass & { readonly field: Field };

/** The classes in the files that a provisioner will read. One that only labels static volumes is never read. */
export function provisioningClasses(cluster: Cluster): WrittenClass[] {
  return cluster.classes.filter(
    (storageClass): storageClass is WrittenClass =>
      storageClass.field !== undefined &&
      storageClass.isDynamic !== false &&
      storageClass.driver?.dynamic !== false &&
      (claimsOn(storageClass, cluster).length > 0 || !staticClassNames(cluster).has(storageClass.name)),
  );
}

const claimsByResource = memoize(({ claims }: Cluster) => groupBy(claims, ({ field }) => field.resource));

/** The claim that an object is, or the claims that its templates make. */
export function claimsOf(resource: Resource, cluster: Cluster): readonly Claim[] {
  return claimsByResource(cluster).get(resource) ?? [];
}
