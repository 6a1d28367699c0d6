import { type Mention, mention } from '../../src/lint/engine/rule.ts';
import { claimsOn } from '../../src/lint/model/claim-index.ts';
import type { Cluster, StorageClass } from '../../src/lint/model/types.ts';
import { claimsAndUsers } from './chain.ts';

const MOST_CLASSES_SHOWN = 2;

export function classesOfDriver(cluster: Cluster, ...ids: string[]): StorageClass[] {
  return cluster.classes.filter(({ driver }) => driver && ids.includes(driver.id));
}

export function claimsOfClass(storageClass: StorageClass, cluster: Cluster): Mention[] {
  return claimsAndUsers(claimsOn(storageClass, cluster));
}

/** The classes that depend on something, those in use first, with their claims and pods. */
export function dependentsOf(classes: readonly StorageClass[], cluster: Cluster): (Mention | undefined)[] {
  const used = classes.filter((storageClass) => claimsOn(storageClass, cluster).length > 0);
  return (used.length > 0 ? used : classes)
    .slice(0, MOST_CLASSES_SHOWN)
    .flatMap((storageClass) => [
      mention(storageClass.field, `class ${storageClass.name} depends on it`),
      ...claimsOfClass(storageClass, cluster),
    ]);
}

export function dependentsOfDriver(cluster: Cluster, ...ids: string[]): (Mention | undefined)[] {
  return dependentsOf(classesOfDriver(cluster, ...ids), cluster);
}
