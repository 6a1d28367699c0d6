import {
  because,
  CLAIM_SIZE,
  type Claim,
  type Cluster,
  compareQuantities,
  type Diagnostic,
  describeObject,
  type Flaw,
  fieldOf,
  groupBy,
  memoize,
  nameInEvents,
  parseQuantity,
  type Resource,
} from '../../../src/lint/engine/api.ts';

const byNamespace = memoize(({ claims }: Cluster) => groupBy(claims, ({ namespace }) => namespace));

/** The claims that a ResourceQuota or LimitRange governs, in the order they are created. */
export function claimsUnder(cluster: Cluster, { namespace }: Resource): Claim[] {
  return (byNamespace(cluster).get(namespace) ?? []).filter(({ count }) => count > 0);
}

/** It is in the cluster already, and asks for no more than it has. Limits judge only what is new. */
export function isAdmitted({ field: { resource }, form, size }: Claim): boolean {
  if (resource.source === 'snapshot') return true;
  if (!resource.live || form !== 'object') return false;
  const had = parseQuantity(fieldOf(resource.live, ...CLAIM_SIZE).value);
  return !had || !size || compareQuantities(size, had) <= 0;
}

/** A claim that is applied before the limit slips past it, unless the tool that deploys sorts limits first. */
export function refusedBy(limit: Resource, claim: Claim, cluster: Cluster, flaw: Flaw): Diagnostic {
  const isInForce =
    limit.source === 'snapshot' || limit.live || cluster.orderOf(limit) < cluster.orderOf(claim.field.resource);
  const subject = claim.form === 'object' ? claim.title : `a PVC of ${claim.title}`;
  return because(`${describeObject(limit)} will refuse ${subject}`, flaw, {
    assumptions: [!isInForce && `the ${limit.kind} is applied first`],
  });
}

/** What the cluster calls the claim, or the one at an index among a template's. */
export function nameInCluster({ form, name, field }: Claim, index = 0): string {
  const owner = field.resource.name;
  if (form === 'object') return nameInEvents(field.resource);
  return form === 'template' ? `${name}-${owner}-${index}` : `${owner}-${name}`;
}
