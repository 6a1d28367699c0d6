import {
  type Claim,
  claimsOf,
  type Diagnostic,
  type Field,
  fieldOf,
  hasUnresolvedUpdateMark,
  isAppliedAsIs,
  isAppliedOnce,
  isRecreated,
  keepsLiveValue,
  type Previous,
  type Resource,
  type RuleContext,
  type Transition,
  valueText,
} from '../../../src/lint/engine/api.ts';
import { wasRefused } from '../validation/objects.ts';
import { shortName } from '../validation/refusal.ts';
import { type Difference, differences, fromTo, isKnown } from './differences.ts';

export const CLAIM_IS_IMMUTABLE =
  'spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims';

/** An object that exists and is applied again. */
export interface Update extends Previous {
  readonly old: Field;
  readonly now: Field;
}

export function updatesOf({ cluster, change, unchecked }: RuleContext, group: string, kind: string): Update[] {
  if (!change) return [];
  return cluster.resources(group, kind).flatMap((resource) => {
    const isUpdated = resource.source !== 'snapshot' && isAppliedAsIs(resource) && !isAppliedOnce(resource);
    const previous = isUpdated ? change.previous(resource) : undefined;
    if (!previous) return [];
    // What the API server refused was never created, so repairing it changes nothing in the cluster.
    const exists = previous.isLive || [previous.resource, resource].every(onlyResizes);
    if (!exists && wasRefused(previous.resource, previous.cluster)) return [];
    // Recreating loses nothing, unless the object is a claim.
    if (kind !== 'PersistentVolumeClaim' && isRecreated(resource)) return [];
    const [old, now] = [fieldOf(previous.resource), fieldOf(resource)];
    if (!hasUnresolvedUpdateMark(resource)) return { ...previous, old, now };
    if (differences(old, now, previous.isLive).length > 0)
      unchecked(`a ${kind} changes, and a variable decides how it is applied`, now);
    return [];
  });
}

/** A PVC that gives a size and nothing else is applied over one that exists, to grow it. */
function onlyResizes(resource: Resource): boolean {
  const spec = fieldOf(resource, 'spec');
  return spec.at('resources', 'requests', 'storage').isSet && spec.entries().length === 1;
}

export interface ClaimUpdate extends Update {
  readonly was: Claim;
  readonly claim: Claim;
}

export function claimUpdates(context: RuleContext): ClaimUpdate[] {
  return updatesOf(context, '', 'PersistentVolumeClaim').flatMap((update) => {
    const [was] = claimsOf(update.resource, update.cluster);
    const [claim] = claimsOf(update.now.resource, context.cluster);
    return was && claim ? { ...update, was, claim } : [];
  });
}

interface Refused extends Pick<Diagnostic, 'help' | 'assumptions' | 'related'> {
  /** The server's words, from the path on. */
  readonly error: string;
  /** Defaults to naming the field that changes. */
  readonly cause?: string | undefined;
}

export function refusedUpdate(difference: Difference, refused: Refused): Diagnostic {
  const { old, now } = difference;
  const { kind, name } = now.resource;
  const { error, cause = `${shortName(now)} cannot change${fromTo(difference)}`, related = [], ...rest } = refused;
  const consequence = isRecreated(now.resource)
    ? `${kind} ${name} will be deleted and created anew, since it is applied with force`
    : `the API server will refuse to update ${kind} ${name}`;
  return {
    ...rest,
    at: now,
    transition: transitionOf([difference]),
    label: now.isSet ? 'changed' : `${now.key} is no longer set`,
    message: `${consequence}: ${cause}`,
    symptom: `The ${kind} "${name}" is invalid: ${error}`,
    related: [{ at: old, label: old.isSet ? 'before the change' : 'not set before the change' }, ...related],
  };
}

/** One finding for an object, on the first field that is known to differ. */
export function reportFirst(
  { report, unchecked }: RuleContext,
  all: readonly Difference[],
  describe: (difference: Difference) => Refused,
): void {
  const found = all.filter(({ now }) => !keepsLiveValue(now));
  const known = found.find(isKnown);
  if (known) report({ ...refusedUpdate(known, describe(known)), transition: transitionOf(found) });
  else if (found[0]) unchecked('an immutable field may have changed, but its value is not known', found[0].now);
}

/** Accepting the field that is reported must not let the others through unseen. */
function transitionOf(found: readonly Difference[]): Transition {
  const shown = (field: Field) => `${found.length > 1 ? `${shortName(field)} ` : ''}${valueText(field)}`;
  return {
    from: found.map(({ old }) => shown(old)).join(', '),
    to: found.map(({ now }) => shown(now)).join(', '),
    effect: found.some(({ now }) => isRecreated(now.resource)) ? 'replaced' : undefined,
  };
}
