import { isDeepStrictEqual } from 'node:util';
import { fileOf } from '../core/origin.ts';
import type { Release } from '../core/release.ts';
import { identityOf, type Resource } from '../core/resource.ts';
import type { Gap, Target } from '../core/target.ts';
import { gapOfObject } from '../render/gaps.ts';
import { groupBy } from '../util/collections.ts';
import type { Neighbours } from './neighbours.ts';

export interface Versions<T> {
  readonly before: T;
  readonly after: T;
}

/**
 * Sets what a target receives of an excerpt among its neighbours from the whole target. Undefined where that would
 * mislead: the excerpt gave an edited object otherwise than the whole did, or the edit may split the target.
 */
export function graft(
  { before, after }: Versions<Target>,
  neighbours: Neighbours,
  isEdited: (resource: Resource) => boolean,
  involved: readonly Resource[],
): Versions<Target> | undefined {
  const whole = neighbours.cluster.target;
  const [old, fresh] = [groupBy(before.resources, identityOf), groupBy(after.resources, identityOf)];
  const isAmong = (others: readonly Resource[] = [], { value }: Resource) =>
    others.some((other) => isDeepStrictEqual(other.value, value));
  const isInWhole = (each: Resource) => neighbours.called(each).length > 0;

  // Such an object depends on what was skipped. It stays as the whole has it, if the edit leaves it alone.
  const distorted = before.resources.filter((each) => !isAmong(neighbours.called(each), each));
  if (distorted.some((each) => isEdited(each) || !isAmong(fresh.get(identityOf(each)), each))) return undefined;
  const added = after.resources.filter((each) => !old.has(identityOf(each)));
  // What is known of the platform is taken over from the whole.
  const isNode = (each: Resource) => each.kind === 'Node' && isEdited(each);
  if (added.some(isInWhole) || [...before.resources, ...added].some(isNode)) return undefined;

  const successors = new Map<Resource, readonly Resource[]>();
  for (const [identity, [first]] of old) {
    if (!first || distorted.includes(first)) continue;
    for (const [index, each] of neighbours.called(first).entries())
      successors.set(each, (index === 0 && fresh.get(identity)) || []);
  }
  const near = neighbours.around([...[...successors].flat(2), ...added, ...involved]);
  const borrowed = (after.borrowed ?? []).filter((each) => !isInWhole(each) && !fresh.has(identityOf(each)));

  const gone = before.resources.filter((each) => !fresh.has(identityOf(each)));
  const isGone = ({ kind, name }: Resource) => gone.some((each) => each.name === name && each.kind === kind);
  const unlisted = gone
    .filter((each) => each.source === 'written' && !isEdited(each))
    .map((each) => gapOfObject(each, `${fileOf(each)} may be applied by other means`));
  return {
    before: { ...whole, ...near },
    after: {
      ...whole,
      resources: [...borrowed, ...near.resources.flatMap((each) => successors.get(each) ?? each), ...added],
      gaps: [...swapped(near.gaps, before.gaps, after.gaps, keyOfGap), ...unlisted],
      releases: swapped(near.releases, before.releases, after.releases, keyOfRelease),
      // The other targets, and the copy of this one among them, may have lost the same.
      peers:
        gone.length > 0
          ? whole.peers?.map((peer) => ({ ...peer, resources: peer.resources.filter((each) => !isGone(each)) }))
          : whole.peers,
    },
  };
}

const keyOfGap = ({ reason, namespace, kinds }: Gap) => [reason, namespace, kinds].join('\n');
const keyOfRelease = ({ namespace, id }: Release) => `${namespace}/${id}`;

/** One item goes for each of the old ones, since others may have the same key. */
function swapped<T>(all: readonly T[], old: readonly T[], fresh: readonly T[], keyOf: (item: T) => string): T[] {
  const going = groupBy(old, keyOf);
  return [...all.filter((item) => !going.get(keyOf(item))?.pop()), ...fresh];
}
