import {
  type Change,
  type Claim,
  claimsOf,
  type Fate,
  type Field,
  fieldOf,
  groupBy,
  identityOf,
  lazy,
  type PodVolume,
  type Resource,
  type RuleContext,
} from '../../../src/lint/engine/api.ts';
import { prunedObjects, type Reclaim, reclaimOf, remainingUsersOf } from './removals.ts';
import { claimUpdates, wasBound } from './updates.ts';

interface Deletion {
  /** What the change removes: the claim, its Namespace or its StatefulSet. */
  readonly trigger: Field;
  readonly fate: Fate;
  /** The claim stays in the files, but is this other resource's to apply. */
  readonly handedTo?: Resource | undefined;
}

/** A claim of the base whose data is deleted, or left behind by a workload that goes on. */
export interface LostClaim extends Deletion {
  readonly claim: Claim;
  readonly successor: Claim | undefined;
  readonly reclaim: Reclaim;
}

export function lostClaims(context: RuleContext): LostClaim[] {
  const { cluster, change } = context;
  if (!change) return [];
  const successorOf = successors(context);
  return [...deletedClaims(context)].flatMap(([claim, deletion]) => {
    const reclaim = reclaimOf(claim, cluster);
    const successor = deletion.handedTo ? undefined : successorOf(claim);
    const isHarmless = reclaim.policy === 'Retain' && !(successor && startsEmpty(successor));
    return isHarmless || wasBound(claim, change.before) === false ? [] : { ...deletion, claim, successor, reclaim };
  });
}

export function startsEmpty({ spec, binding }: Claim): boolean {
  return !spec.volumeName && !spec.dataSource && !spec.dataSourceRef && binding.state !== 'static';
}

function deletedClaims(context: RuleContext): Map<Claim, Deletion> {
  const deleted = new Map<Claim, Deletion>();
  const { change, cluster } = context;
  if (!change) return deleted;
  for (const { was, resource: old, now, isLive } of claimUpdates(context)) {
    const [from, to] = [old, now.resource].map(({ appliedBy }) => appliedBy?.by);
    if (isLive || !from || (to && identityOf(from) === identityOf(to))) continue;
    // Its files may stay, and pass for hand-applied ones, when all that applied them goes.
    const isDropped = () =>
      change
        .removed(from.group, from.kind)
        .some(({ resource, hiddenBy }) => !hiddenBy && identityOf(resource) === identityOf(from));
    const fate = change.fateOf(old);
    if (fate.outcome === 'deleted' && (to || isDropped()))
      deleted.set(was, { trigger: to ? was.field : change.removalOf(from), fate, handedTo: to });
  }
  // A namespace takes every claim with it, whatever their annotations say.
  for (const { resource, fate } of prunedObjects(context, '', 'Namespace')) {
    const claims = change.before.claims.filter(
      ({ namespace, form }) => namespace === resource.name && form !== 'ephemeral',
    );
    for (const claim of claims.filter((each) => !goesWithOwner(each, change)))
      deleted.set(claim, { trigger: change.removalOf(resource), fate });
  }
  for (const { resource, fate } of prunedObjects(context, 'apps', 'StatefulSet')) {
    const trigger = fieldOf(resource, 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted');
    const claims = trigger.value === 'Delete' ? claimsOf(resource, change.before) : [];
    for (const claim of claims.filter(({ form }) => form === 'template')) deleted.set(claim, { trigger, fate });
  }
  for (const { resource, fate } of prunedObjects(context, '', 'PersistentVolumeClaim')) {
    for (const claim of claimsOf(resource, change.before)) {
      if (remainingUsersOf(resource, cluster).length > 0) deleted.delete(claim);
      else deleted.set(claim, { trigger: change.removalOf(resource), fate });
    }
  }
  return deleted;
}

/** The custom resource that made it is deleted too, and has a finding that says the same. */
function goesWithOwner({ field: { resource } }: Claim, change: Change): boolean {
  return change
    .owners()
    .some(
      ({ old, now }) =>
        old &&
        !now &&
        old.operator?.claimsOnDeletion === 'deleted' &&
        !old.operator.claimsOnDeletionUnless &&
        resource.owner &&
        identityOf(resource.owner) === identityOf(old.resource) &&
        change.fateOf(old.resource).outcome === 'deleted',
    );
}

/** Finds the new claim that the same pod volume now names, or else one of the same name in another namespace. */
function successors({ cluster, change }: RuleContext): (claim: Claim) => Claim | undefined {
  const keyOf = ({ workload, name }: PodVolume) => `${workload.namespace}/${workload.name}/${name}`;
  const added = lazy(() =>
    cluster.claims.filter(
      ({ form, field: { resource } }) =>
        form === 'object' &&
        resource.source !== 'snapshot' &&
        resource.source !== 'inferred' &&
        !change?.previous(resource),
    ),
  );
  const byName = lazy(() => groupBy(added(), ({ name }) => name));
  const byUse = lazy(() => new Map(added().flatMap((claim) => claim.uses.map((use) => [keyOf(use), claim]))));
  return ({ form, name, uses }) =>
    form === 'object'
      ? (uses.flatMap((use) => byUse().get(keyOf(use)) ?? [])[0] ?? byName().get(name)?.[0])
      : undefined;
}
