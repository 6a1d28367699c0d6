import type { Field } from '../core/field.ts';
import { memoize } from '../util/collections.ts';
import type { Claim, Cluster, Container, PodVolume, Workload } from './types.ts';

/** A workload in which no container has an image is a patch, and what it lacks may be in the object it patches. */
export function isFragment({ containers }: Workload): boolean {
  return containers.every(({ field }) => !field.at('image').isSet && !field.at('image').isUnknown);
}

export const wholeWorkloads = memoize((cluster: Cluster) =>
  cluster.workloads.filter((workload) => !isFragment(workload)),
);

/** The claims and claim templates that are written out, leaving aside those of a patch. */
export const writtenClaims = memoize((cluster: Cluster): Claim[] =>
  cluster.claims.filter(
    ({ form, field, uses }) =>
      field.isSet &&
      (form === 'object' || field.resource.source === 'inferred' || !uses[0] || !isFragment(uses[0].workload)),
  ),
);

export function nameOfVolume({ field, type }: PodVolume): Field {
  return type === 'template' ? field.at('metadata', 'name') : field.at('name');
}

/** Its mounts cannot be read, or one names no volume, which is refused and is then the cause. */
export function mayMountMore({ field, mounts, devices }: Container): boolean {
  const isUnknown = field.at('volumeMounts').isUnknown || field.at('volumeDevices').isUnknown;
  return isUnknown || [...mounts, ...devices].some(({ volume }) => !volume);
}
