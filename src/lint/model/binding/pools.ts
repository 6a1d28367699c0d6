import { addTo, cachePer, groupBy, lazy, remember, unique } from '../../util/collections.ts';
import { compareText } from '../../util/words.ts';
import { splitOrdinal } from '../claim-names.ts';
import { isDelayed } from '../claim-state.ts';
import { isEmpty, keyOfConstraint, type NodeSet, narrow } from '../nodes/node-set.ts';
import type { Claim, Volume } from '../types.ts';
import { fails, hasUnknownLabels, isReserved, isReservedFor, labelsOf, reservationKey, selectorOf } from './fit.ts';

/** The volumes that suit claims of one shape, whatever their size. Claims of one shape share a pool. */
export interface Pool {
  /** Best first: the binder prefers the fewest access modes, and within a tier the smallest volume. */
  readonly tiers: readonly (readonly Volume[])[];
}

// An unknown capacity may be enough for anything.
const UNLIMITED = 10n ** 40n;
export const capacityOf = (volume: Volume): bigint => volume.capacity?.nanos ?? UNLIMITED;

/** The position of the first volume that is large enough, in a list sorted by size. */
export function firstFitting(volumes: readonly Volume[], size: bigint): number {
  let [low, high] = [0, volumes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (capacityOf(volumes[middle] as Volume) < size) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of its volumes are at least that large. */
export function supplyIn({ tiers }: Pool, size = 0n): number {
  return tiers.reduce((sum, tier) => sum + tier.length - firstFitting(tier, size), 0);
}

// Thousands of claims may draw on one pool, so they share its lists.
const sharedList = cachePer<Pool, readonly Volume[]>();

export function fittingIn(pool: Pool, claim: Claim): readonly Volume[] {
  const starts = pool.tiers.map((tier) => firstFitting(tier, claim.size?.nanos ?? 0n));
  return sharedList(pool, starts.join(), () => pool.tiers.flatMap((tier, index) => tier.slice(starts[index])));
}

/** The scheduler may pick any volume that fits. The binder picks one that it took in some order, or its equal. */
export function candidatesIn(pool: Pool, claim: Claim, taken: readonly Volume[]): readonly Volume[] {
  if (isDelayed(claim)) return fittingIn(pool, claim);
  const samples = [...new Map(taken.map((volume) => [`${volume.accessModes?.length}/${capacityOf(volume)}`, volume]))];
  const equalsOf = (volume: Volume) => {
    const tier = pool.tiers.find(([first]) => first?.accessModes?.length === volume.accessModes?.length) ?? [volume];
    return tier.slice(firstFitting(tier, capacityOf(volume)), firstFitting(tier, capacityOf(volume) + 1n));
  };
  const key = samples.map(([rank]) => rank).sort(compareText);
  return sharedList(pool, key.join(), () => unique([...samples.flatMap(([, volume]) => equalsOf(volume)), ...taken]));
}

/** Finds the volumes for a claim without looking at all of them. */
export class VolumeIndex {
  readonly byName: ReadonlyMap<string, Volume>;
  readonly #byClass: Map<string | undefined, Volume[]>;
  readonly #byReservation = new Map<string, Volume[]>();
  readonly #pools = new Map<string, Pool>();
  readonly #byLabel = lazy(() => {
    const index = new Map<string, Volume[]>();
    for (const volume of this.all) {
      if (hasUnknownLabels(volume)) addTo(index, '', volume);
      else for (const [key, value] of Object.entries(labelsOf(volume))) addTo(index, `${key}=${value}`, volume);
    }
    return index;
  });

  constructor(readonly all: readonly Volume[]) {
    this.byName = new Map(all.map((volume) => [volume.name, volume]));
    this.#byClass = groupBy(all, ({ className }) => className);
    for (const volume of all) {
      const { name, namespace = '' } = volume.spec.claimRef ?? {};
      if (!name) continue;
      for (const key of unique([name, splitOrdinal(name)?.stem ?? name])) {
        addTo(this.#byReservation, key, volume);
        const isUnknown = volume.field.at('spec', 'claimRef', 'namespace').isUnknown;
        addTo(this.#byReservation, `${isUnknown ? '?' : namespace}/${key}`, volume);
      }
    }
  }

  /** Volumes whose `claimRef` gives this claim's name, in whatever namespace. */
  namingClaim(claim: Claim): readonly Volume[] {
    return this.#byReservation.get(reservationKey(claim)) ?? [];
  }

  reservedFor(claim: Claim): Volume[] {
    const keys = claim.namespace === undefined ? [''] : [`${claim.namespace}/`, '?/'];
    const named = keys.flatMap((prefix) => this.#byReservation.get(prefix + reservationKey(claim)) ?? []);
    return named.filter((volume) => isReservedFor(volume, claim));
  }

  ofClass(className: string | undefined): readonly Volume[] {
    return this.#byClass.get(className) ?? [];
  }

  /** With a node set, only the volumes that can be reached from it. */
  poolFor(claim: Claim, nodeSet?: NodeSet): Pool {
    const { className = '', accessModes, volumeMode, spec } = claim;
    const nodeSetKey = nodeSet && [nodeSet.constraints.map(keyOfConstraint), claim.uses[0]?.workload.pod.tolerations];
    const shape = [className, accessModes, volumeMode, spec.selector, spec.volumeAttributesClassName, nodeSetKey];
    return remember(this.#pools, JSON.stringify(shape), () => this.#buildPool(claim, nodeSet));
  }

  #buildPool(claim: Claim, nodeSet: NodeSet | undefined): Pool {
    const reachable = new Map<string, boolean>();
    const isReachable = ({ affinity }: Volume): boolean => {
      if (!nodeSet || !affinity) return true;
      return remember(reachable, keyOfConstraint(affinity), () => !isEmpty(narrow(nodeSet, affinity)));
    };
    const suits = (volume: Volume) =>
      !isReserved(volume) &&
      (volume.className ?? claim.className ?? '') === (claim.className ?? '') &&
      isReachable(volume) &&
      !(['accessModes', 'volumeMode', 'attributesClass', 'selector'] as const).some((on) => fails(claim, volume, on));
    const volumes = this.#shortlist(claim)
      .filter(suits)
      .sort((a, b) => Number(capacityOf(a) - capacityOf(b)) || compareText(a.name, b.name));
    // The scheduler, which picks for delayed claims, looks at the size alone.
    const tiers = groupBy(volumes, (volume) => (isDelayed(claim) ? 0 : (volume.accessModes?.length ?? 1)));
    return { tiers: [...tiers].sort(([a], [b]) => a - b).map(([, tier]) => tier) };
  }

  #shortlist(claim: Claim): readonly Volume[] {
    const labelled = (label: string) => this.#byLabel().get(label) ?? [];
    const lists = selectorOf(claim)
      .filter(({ operator }) => operator === 'In')
      .map(({ key, values }) => [...unique(values).map((value) => labelled(`${key}=${value}`)), labelled('')]);
    const total = (parts: readonly (readonly Volume[])[]) => parts.reduce((sum, part) => sum + part.length, 0);
    const byClass = [this.ofClass(claim.className ?? ''), this.ofClass(undefined)];
    return lists
      .reduce<(readonly Volume[])[]>((best, list) => (total(list) < total(best) ? list : best), byClass)
      .flat();
  }
}
