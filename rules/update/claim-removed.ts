import {
  type Assumption,
  type Change,
  type Claim,
  claimsOf,
  defineRule,
  describeObject,
  type Fate,
  type Field,
  fieldOf,
  groupBy,
  identityOf,
  lazy,
  type PodVolume,
  type Reclaim,
  type Resource,
  type RuleContext,
  reclaimOf,
  wasBound,
} from '../../src/lint/engine/api.ts';
import { DELETES_BY_DEFAULT, howToKeep, prunedObjects, remainingUsersOf } from '../common/update/removals.ts';
import { claimUpdates } from '../common/update/updates.ts';

export default defineRule({
  severity: 'error',
  summary: 'A PVC is removed, renamed or moved to another namespace, and its data is deleted or left behind',
  check(context) {
    for (const lost of lostClaims(context)) {
      const { claim, successor, trigger, fate, handedTo, reclaim } = lost;
      const [{ policy, field }, { kind }] = [reclaim, trigger.resource];
      const cause = causeOf(lost);
      const at = successor?.field.at('metadata', successor.name === claim.name ? 'namespace' : 'name') ?? trigger;
      const replacement = handedTo ? `applied by ${describeObject(handedTo)}` : successor && addressOf(successor);
      context.report({
        at,
        label: successor ? 'a new PVC' : handedTo ? 'changes hands' : 'removed by this change',
        subject: claim,
        ...(policy === 'Retain'
          ? {
              severity: 'warning',
              message: `the data of ${claim.title} will be left behind on a released PV: ${cause}, and the new PVC starts empty`,
            }
          : {
              message: `pruning ${claim.title} will destroy its data: ${cause}${policy ? `, and its reclaim policy is ${policy}` : ''}`,
            }),
        assumptions: [
          fate.condition,
          handedTo && 'it is deleted before its new owner takes it over',
          claim.binding.state === 'waiting' && 'a pod that is not in these files has used it',
          !policy && deletionOf(lost),
        ],
        transition: {
          from: addressOf(claim),
          to: replacement ?? 'removed',
          effect: replacement ? 'replaced' : 'deleted',
        },
        help: successor
          ? "Keep the old name and namespace. Or set the PV's reclaim policy to Retain, delete the old PVC, clear the PV's claimRef, and name it in the new PVC's volumeName."
          : howToKeep(fate, kind === 'Namespace' || kind === 'StatefulSet' ? `the ${kind}` : 'the PVC'),
        related: [
          { at: at.resource !== claim.field.resource && claim.field, label: 'before the change' },
          { at: handedTo && fieldOf(handedTo), label: 'applies it now' },
          { at: policy ? field : undefined, label: `reclaim policy ${policy}` },
          { at: successor?.uses[0]?.field, label: 'this pod gets the new PVC' },
        ],
      });
    }
  },
});

const addressOf = ({ namespace, name }: Claim) => `PVC ${namespace === undefined ? '' : `${namespace}/`}${name}`;

/** A PV that someone named was made by hand, and those retain by default. A provisioner names its PVs pvc-UID. */
function deletionOf({ claim: { spec }, reclaim }: LostClaim): Assumption {
  if (!spec.volumeName || reclaim.field) return DELETES_BY_DEFAULT;
  return {
    that: `its PV ${spec.volumeName}, which is not in these files, has the reclaim policy Delete`,
    isLikely: /^pvc-[\da-f]{8}-/.test(spec.volumeName),
  };
}

function causeOf({ claim, successor, handedTo, trigger: { resource } }: LostClaim): string {
  if (handedTo && resource.appliedBy)
    return `it moves from ${describeObject(resource.appliedBy.by)} to ${describeObject(handedTo)}`;
  if (successor && successor.name === claim.name) return `it moves to namespace ${successor.namespace}`;
  if (successor) return `${successor.name} takes its place`;
  return resource.kind === 'PersistentVolumeClaim'
    ? 'this change removes it'
    : `this change removes ${resource.kind} ${resource.name}, which takes the PVC with it`;
}

interface Deletion {
  /** What the change removes: the claim, its Namespace or its StatefulSet. */
  readonly trigger: Field;
  readonly fate: Fate;
  /** The claim stays in the files, but is this other resource's to apply. */
  readonly handedTo?: Resource | undefined;
}

/** A claim of the base whose data is deleted, or left behind by a workload that goes on. */
interface LostClaim extends Deletion {
  readonly claim: Claim;
  readonly successor: Claim | undefined;
  readonly reclaim: Reclaim;
}

function lostClaims(context: RuleContext): LostClaim[] {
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

function startsEmpty({ spec, binding }: Claim): boolean {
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
    for (const claim of change.before.claims) {
      if (claim.namespace === resource.name && claim.form !== 'ephemeral' && !goesWithOwner(claim, change))
        deleted.set(claim, { trigger: change.removalOf(resource), fate });
    }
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
  return change.owners().some(({ old, now }) => {
    if (!old || now || !resource.owner || identityOf(resource.owner) !== identityOf(old.resource)) return false;
    const takesClaims = old.operator?.claimsOnDeletion === 'deleted' && !old.operator.claimsOnDeletionUnless;
    return takesClaims && change.fateOf(old.resource).outcome === 'deleted';
  });
}

/** Finds the new claim that the same pod volume now names, or else one of the same name in another namespace. */
function successors({ cluster, change }: RuleContext): (claim: Claim) => Claim | undefined {
  const keyOf = ({ workload, name }: PodVolume) => `${workload.namespace}/${workload.name}/${name}`;
  const isNew = ({ form, field: { resource } }: Claim) =>
    form === 'object' &&
    resource.source !== 'snapshot' &&
    resource.source !== 'inferred' &&
    !change?.previous(resource);
  const added = lazy(() => cluster.claims.filter(isNew));
  const byName = lazy(() => groupBy(added(), ({ name }) => name));
  const byUse = lazy(() => new Map(added().flatMap((claim) => claim.uses.map((use) => [keyOf(use), claim]))));
  return ({ form, name, uses }) =>
    form === 'object'
      ? (uses.flatMap((use) => byUse().get(keyOf(use)) ?? [])[0] ?? byName().get(name)?.[0])
      : undefined;
}
