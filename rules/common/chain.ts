import {
  type Claim,
  type Cluster,
  claimsBoundTo,
  claimsOn,
  classesOfDriver,
  type PodVolume,
  type PossibleLocation,
  type RelatedLocation,
  type RelatedLocations,
  type StorageClass,
  type Volume,
} from '../../src/lint/engine/api.ts';

const MOST_USERS_SHOWN = 3;

/** The pods that wait for a claim. A template's own workload is left out: it is the same object. */
export function usersOf(claim: Claim, label = 'this pod waits for it'): RelatedLocation[] {
  return claim.uses
    .filter(({ field }) => field.resource !== claim.field.resource)
    .slice(0, MOST_USERS_SHOWN)
    .map((volume) => ({ at: volume.reference, label }));
}

/** What stands behind a claim: its volume if it has one in the files, otherwise its class. */
export function storageOf(claim: Claim): PossibleLocation {
  const { volume, storageClass } = claim;
  if (volume) return { at: volume.source?.field, label: 'bound to this PV' };
  return { at: storageClass.value?.field?.at('provisioner'), label: 'provisioned by this StorageClass' };
}

const MOST_CLAIMS_SHOWN = 2;

/** The claims that depend on something, and their pods. */
export function claimsAndUsers(claims: readonly Claim[], label = 'this pod uses it'): RelatedLocation[] {
  const used = claims.filter(({ uses }) => uses.length > 0);
  return (used.length > 0 ? used : claims)
    .slice(0, MOST_CLAIMS_SHOWN)
    .flatMap((claim) => [{ at: claim.field, label: 'the PVC' }, ...usersOf(claim, label)]);
}

// A finding relates a few of the objects that suffer from it, not thousands.
const MOST_ASKING_SHOWN = 3;

/** Some claims of a class or a driver, and their workloads. */
export function claimsAsking(claims: readonly Claim[]): RelatedLocation[] {
  return claims
    .slice(0, MOST_ASKING_SHOWN)
    .flatMap((claim) => [{ at: claim.classField, label: 'asks for a PV' }, ...usersOf(claim).slice(0, 1)]);
}

/** The class or the PV of a claim, and its pods. */
export function chainOf(claim: Claim): RelatedLocations {
  return [storageOf(claim), ...usersOf(claim)];
}

export function usersOfVolume(volume: Volume | undefined, cluster: Cluster): RelatedLocation[] {
  return claimsBoundTo(volume, cluster).flatMap((claim) => [
    { at: claim.field.at('metadata', 'name'), label: 'binds to it' },
    ...usersOf(claim),
  ]);
}

/** The claim behind a pod's volume, then the volume or class behind that, which gets the label. */
export function chainBehind(volume: PodVolume | undefined, label: string): RelatedLocations {
  const claim = volume?.claim?.value;
  if (!claim) return [{ at: volume?.field.at(volume.type), label }];
  const backing = claim.volume?.source?.field ?? claim.storageClass.value?.field?.at('provisioner');
  return backing
    ? [
        { at: claim.field.at('metadata', 'name'), label: 'the PVC' },
        { at: backing, label },
      ]
    : [{ at: claim.classField, label }];
}

/** The subject of the diagnostics about one PVC that is not there. */
export function claimSubject(namespace: string | undefined, name: unknown): string {
  return `PVC ${namespace}/${name}`;
}

const MOST_CLASSES_SHOWN = 2;

export function claimsOfClass(storageClass: StorageClass, cluster: Cluster): RelatedLocation[] {
  return claimsAndUsers(claimsOn(storageClass, cluster));
}

/** The classes that depend on something, those in use first, with their claims and pods. */
export function dependentsOf(classes: readonly StorageClass[], cluster: Cluster): RelatedLocations {
  const used = classes.filter((storageClass) => claimsOn(storageClass, cluster).length > 0);
  return (used.length > 0 ? used : classes)
    .slice(0, MOST_CLASSES_SHOWN)
    .flatMap((storageClass) => [
      { at: storageClass.field, label: `StorageClass ${storageClass.name} depends on it` },
      ...claimsOfClass(storageClass, cluster),
    ]);
}

export function dependentsOfDriver(cluster: Cluster, ...ids: string[]): RelatedLocations {
  return dependentsOf(classesOfDriver(cluster, ...ids), cluster);
}
