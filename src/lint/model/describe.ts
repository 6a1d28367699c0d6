import { titleOf } from '../catalog/drivers.ts';
import type { Assumption } from '../core/diagnostic.ts';
import { type Resource, writtenResource } from '../core/resource.ts';
import type { Claim } from './types.ts';

/** For a PVC, or for a claim of an inferred workload. */
export function describeClaimOf(resource: Resource): string {
  return resource.source === 'inferred' ? `a PVC of ${makerOf(resource)}` : `PVC ${resource.name}`;
}

/** An inferred object's name is made up, so messages speak of what the user wrote. */
export function describeObject(resource: Resource): string {
  if (resource.source !== 'inferred') return `${resource.kind} ${resource.name}`.trim();
  return resource.kind === 'PersistentVolumeClaim' ? describeClaimOf(resource) : makerOf(resource);
}

/** What to call an inferred object after: the object that the user wrote, or its release where that has no name. */
export function sourceReleaseOf(inferred: Resource): Pick<Resource, 'kind' | 'name' | 'namespace'> {
  const written = writtenResource(inferred);
  return written.name || !inferred.owner ? written : { ...inferred.owner, kind: 'release' };
}

function makerOf(inferred: Resource): string {
  const { kind, name } = sourceReleaseOf(inferred);
  return `${kind} ${name}`;
}

/** The name that an event would give, as far as it is known. */
export function nameInEvents(resource: Resource): string {
  return resource.source === 'inferred' ? `${resource.owner?.name}-...` : resource.name;
}

/** For a diagnostic that rests on the driver behind a claim, which may have been told from the class name alone. */
export function assumedDriverOf(claim: Claim | undefined): Assumption | undefined {
  const driver = claim?.backing.isAssumed ? claim.backing.driver : undefined;
  return (
    driver && { that: `StorageClass ${claim?.className} is ${titleOf(driver)}, as its name suggests`, isLikely: true }
  );
}
