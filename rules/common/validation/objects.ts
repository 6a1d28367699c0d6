import {
  type Cluster,
  type Field,
  memoize,
  type Quantity,
  type Resource,
  violationsIn,
} from '../../../src/lint/engine/api.ts';
import { claimRefusals } from './claims.ts';
import { storageClassRefusals } from './classes.ts';
import { isBlank, type Refusals, reportRefusals } from './refusal.ts';
import { persistentSourceRefusals, volumeRefusals } from './volumes.ts';

const UNDECODABLE = ['wrong-type', 'unsupported-value', 'wrong-kind'] as const;

/** Whether the API server would not have created a storage object, or a workload for its claim templates. */
export function wasRefused(resource: Resource, cluster: Cluster): boolean {
  return refusedIn(cluster).has(resource);
}

const refusedIn = memoize(({ target, claims, volumes, classes }: Cluster) => {
  const refused = new Set<Resource>();
  const add = ({ at }: { at: Field }) => refused.add(at.resource);
  const check = (refusals: Refusals) => reportRefusals(add, refusals);
  const checkSize = (size: Quantity | undefined, at: Field) => !size && !at.isUnknown && add({ at });
  for (const type of UNDECODABLE) violationsIn(target.resources, type).forEach(add);
  for (const claim of claims) {
    check(claimRefusals(claim));
    checkSize(claim.size, claim.sizeField);
  }
  for (const volume of volumes) {
    check([volumeRefusals(volume), persistentSourceRefusals(volume)]);
    checkSize(volume.capacity, volume.capacityField);
    if (volume.spec.local && isBlank(volume.field.at('spec', 'nodeAffinity'))) add({ at: volume.field });
  }
  for (const { field } of classes) check(field && storageClassRefusals(field));
  return refused;
});
