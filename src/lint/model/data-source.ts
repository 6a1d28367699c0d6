import type { Request } from '../catalog/conditions.ts';
import type { Field } from '../core/field.ts';
import { SNAPSHOT_GROUP } from '../core/kinds.ts';
import { textAt } from './requests.ts';
import type { Claim, Cluster, Lookup } from './types.ts';

/** What fills a new volume. The API server drops a `dataSource` that is neither a claim nor a snapshot. */
export function dataSourceOf(claim: Claim) {
  return dataSourceIn(claim.field.at('spec'));
}

export function dataSourceIn(spec: Field): { readonly type: Request['source']; readonly field: Field } {
  const reference = spec.at('dataSourceRef');
  const field = reference.mayBeSet ? reference : spec.at('dataSource');
  if (!field.isSet) return { type: field.isUnknown ? undefined : 'none', field };
  const [kind, group] = [textAt(field.at('kind')), textAt(field.at('apiGroup'))];
  if (kind === undefined || group === undefined) return { type: undefined, field };
  if (kind === 'PersistentVolumeClaim' && !group) return { type: 'claim', field };
  if (kind === 'VolumeSnapshot' && group === SNAPSHOT_GROUP) return { type: 'snapshot', field };
  return { type: field === reference ? 'populator' : 'none', field };
}

/** The claim that this one is a clone of. Undefined when it is no clone, or names its source in a way that cannot be read. */
export function clonedClaim(claim: Claim, cluster: Cluster): Lookup<Claim> | undefined {
  const { type, field } = dataSourceOf(claim);
  const name = type === 'claim' ? field.at('name').string() : undefined;
  return name ? cluster.findClaim(name, field.at('namespace').string() ?? claim.namespace) : undefined;
}

export type SourceKind = 'claim' | 'snapshot';

/** The claim that is cloned, or that the snapshot is taken of. */
export function claimBehindSource(claim: Claim, kind: SourceKind, cluster: Cluster): Claim | undefined {
  if (kind === 'claim') return clonedClaim(claim, cluster)?.value;
  const name = dataSourceOf(claim).field.at('name').string() ?? '';
  const snapshot = cluster.object(SNAPSHOT_GROUP, 'VolumeSnapshot', name, claim.namespace);
  const taken = snapshot?.at('spec', 'source', 'persistentVolumeClaimName').string();
  return taken ? cluster.findClaim(taken, claim.namespace).value : undefined;
}
