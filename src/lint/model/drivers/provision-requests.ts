import type { Request } from '../../catalog/conditions.ts';
import type { Driver } from '../../catalog/drivers.ts';
import { memoize } from '../../util/collections.ts';
import { claimsToProvision } from '../claim-index.ts';
import { claimRequest } from '../requests.ts';
import type { Claim, Cluster, StorageClass } from '../types.ts';
import { type DriverRefusal, type RefusalKind, refusalsOf } from './refusals.ts';

/** A claim that no volume in the files serves, so that a provisioner is asked for one. */
export interface ProvisionRequest {
  readonly claim: Claim;
  /** Undefined when the class is not in the files. */
  readonly storageClass: StorageClass | undefined;
  readonly driver: Driver | undefined;
  readonly request: Request;
  /** A driver stops at its first refusal. */
  readonly refused: DriverRefusal | undefined;
}

const OF_CLAIMS: RefusalKind[] = [
  'empty-read-only',
  'access-mode',
  'volume-mode',
  'selector',
  'data-source',
  'size',
  'attributes-class',
];

export const provisionRequestsIn = memoize((cluster: Cluster): readonly ProvisionRequest[] =>
  claimsToProvision(cluster).map((claim) => {
    const [{ driver }, request] = [claim.backing, claimRequest(claim, cluster)];
    const [refused] =
      driver && driver.dynamic !== false ? refusalsOf({ driver, request, claim }, cluster, ...OF_CLAIMS) : [];
    return { claim, storageClass: claim.storageClass.value, driver, request, refused };
  }),
);

const refusedClaims = memoize(
  (cluster: Cluster) => new Set(provisionRequestsIn(cluster).map(({ refused }) => refused?.claim)),
);

/** Its driver refuses it, so it never gets a volume. */
export function isRefused(claim: Claim, cluster: Cluster): boolean {
  return refusedClaims(cluster).has(claim);
}
