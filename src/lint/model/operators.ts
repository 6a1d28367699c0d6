import { type Field, fieldOf } from '../data/field.ts';
import type { Resource } from '../data/resource.ts';
import { RELEASE_KIND } from '../expand/helm/release.ts';
import { fieldsAt, operatorFor } from '../expand/operators.ts';
import { isStandIn } from '../expand/stand-ins.ts';
import type { Cluster } from './types.ts';

/** The claims that custom resources need without a pod of theirs mounting them, such as the source of a backup. */
export function claimsNeededIn({ target }: Cluster): Field[] {
  return target.resources.flatMap((resource) => {
    const paths = resource.existing ? undefined : operatorFor(resource)?.needsClaims;
    return paths ? fieldsAt(fieldOf(resource), paths) : [];
  });
}

/**
 * Whether the object is applied as it stands, so that the API server's rules for updates hold for it.
 * An operator replaces or migrates what it made, and a stand-in is not the real object.
 */
export function isAppliedAsIs(resource: Resource): boolean {
  const { owner, kind } = resource;
  return !isStandIn(resource) && (!owner || owner.kind === RELEASE_KIND || owner.kind === kind);
}
