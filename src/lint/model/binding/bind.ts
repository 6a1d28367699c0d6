import { isUnresolved } from '../../core/unresolved.ts';
import { groupBy, lazy, unique } from '../../util/collections.ts';
import { consumersOf, isDelayed } from '../claim-state.ts';
import type { DraftClaim } from '../claims.ts';
import type { Inventory } from '../inventory.ts';
import { intersect, type NodeSet } from '../nodes/node-set.ts';
import type { Binding, Claim, PendingCause, Volume } from '../types.ts';
import { type Allocation, assignInOrder, assignMost, type Demand, summarize } from './contest.ts';
import { CRITERIA, isReserved, isReservedFor, mismatchOf, reservationKey } from './fit.ts';
import { nearestVolume } from './nearest.ts';
import { candidatesIn, fittingIn, type Pool, supplyIn, VolumeIndex } from './pools.ts';

/** A claim that competes for unreserved volumes. */
interface Contender {
  readonly claim: DraftClaim;
  readonly pool: Pool;
  /** Volumes that some of a template's claims already have through `claimRef`. */
  readonly reserved: readonly Volume[];
  readonly wanted: number;
}

/** Decides what every claim binds to, by the rules of the PersistentVolume controller and the scheduler. */
export function bindClaims(claims: readonly DraftClaim[], volumes: readonly Volume[], inventory: Inventory): void {
  new Binder(new VolumeIndex(volumes), inventory).bind(claims);
}

class Binder {
  readonly #taken = new Set<Volume>();

  constructor(
    private readonly index: VolumeIndex,
    private readonly inventory: Inventory,
  ) {}

  bind(claims: readonly DraftClaim[]): void {
    const contenders: Contender[] = [];
    for (const claim of claims) {
      const outcome = this.#bindAlone(claim);
      if ('state' in outcome) claim.binding = outcome;
      else contenders.push(outcome);
    }
    const requests = contenders.flatMap(({ claim, pool, wanted }) => {
      // One more than there are volumes shows a shortage as well as a million would.
      const length = Math.min(wanted, supplyIn(pool, 0n) + 1);
      return Array.from({ length }, (): Demand => ({ claim, pool, size: claim.size?.nanos ?? 0n }));
    });
    // Claims that cannot fall back on a provisioner are served first in the best case.
    const needy = requests.filter(({ claim }) => !canProvision(claim));
    const inFileOrder = assignInOrder(requests, false);
    const isEnough = needy.every((request) => inFileOrder.has(request));
    const others = requests.filter(({ claim }) => canProvision(claim));
    const best = isEnough ? inFileOrder : assignInOrder(others, false, assignMost(needy, assignInOrder(needy, false)));
    const outcomes = [best, assignInOrder(requests, true), assignInOrder(requests.toReversed(), true)].map(summarize);
    for (const volume of best.values()) this.#taken.add(volume);
    for (const contender of contenders) contender.claim.binding = this.#conclude(contender, outcomes);
  }

  /** Settles a claim whose fate does not depend on the others. */
  #bindAlone(claim: DraftClaim): Binding | Contender {
    if (claim.count === 0) return { state: 'waiting' };
    const spec = claim.field.at('spec');
    const uncertain = ['volumeName', 'selector'].find((key) => spec.at(key).isPartlyUnknown);
    if (uncertain) return { state: 'unknown', reason: `the ${uncertain} of ${claim.title} is not known` };
    if (isUnresolved(reservationKey(claim)) && this.#hasReservation())
      return { state: 'unknown', reason: 'the name of a PVC is not resolved, and a PV may be reserved for it' };
    if (claim.spec.volumeName) return this.#bindByName(claim, claim.spec.volumeName);

    const fitting = this.index.reservedFor(claim).filter((volume) => !mismatchOf(claim, volume, CRITERIA.claimRef));
    const reserved = [...groupBy(fitting, ({ spec }) => spec.claimRef?.name).values()].flatMap((same) =>
      same.slice(0, 1),
    );
    for (const volume of reserved) this.#taken.add(volume);
    if (reserved.length >= claim.count) return bound(reserved, 'claimRef');
    if (claim.classField.isUnknown) return this.#withoutVolume(claim);
    if (isDelayed(claim) && consumersOf(claim).length === 0) return { state: 'waiting' };
    return { claim, pool: this.#poolFor(claim), reserved, wanted: claim.count - reserved.length };
  }

  #poolFor(claim: Claim): Pool {
    const anywhere = this.index.poolFor(claim);
    if (!isDelayed(claim) || anywhere.tiers.length === 0) return anywhere;
    const reachable = this.index.poolFor(claim, nodeSetOfConsumers(claim));
    const hasAny = supplyIn(reachable, claim.size?.nanos) > 0;
    // Where volumes fit but none can be reached, the fault is one of placement and is left for that stage to show.
    return hasAny || canProvision(claim) ? reachable : anywhere;
  }

  #bindByName(claim: DraftClaim, name: string): Binding | Contender {
    const volume = this.index.byName.get(name);
    if (!volume) return withoutNamedVolume(name, this.inventory);
    if (volume.field.at('spec', 'claimRef').isPartlyUnknown) return bound([volume], 'volumeName');
    const refusal = refusalOfNamedVolume(claim, volume, this.inventory);
    if (refusal) return refusal;
    if (!isReservedFor(volume, claim)) return { claim, pool: { tiers: [[volume]] }, reserved: [], wanted: claim.count };
    this.#taken.add(volume);
    return bound([volume], 'volumeName');
  }

  #conclude(contender: Contender, outcomes: readonly Allocation[]): Binding {
    const { claim, pool, reserved, wanted } = contender;
    const [best = [], ...others] = outcomes.map(({ volumes }) => volumes.get(claim) ?? []);
    const rivalsIn = ({ holders }: Allocation) => {
      const some = fittingIn(pool, claim).slice(0, 50);
      return unique(some.flatMap((volume) => holders.get(volume) ?? [])).filter((rival) => rival !== claim);
    };

    if (best.length < wanted) {
      const unreserved = canProvision(claim) ? [] : fittingIn(pool, claim);
      const fitting = reserved.length > 0 && !canProvision(claim) ? [...reserved, ...unreserved] : unreserved;
      if (fitting.length === 0 || (claim.className === undefined && !claim.spec.volumeName))
        return this.#withoutVolume(claim);
      const rivals = outcomes[0] ? rivalsIn(outcomes[0]) : [];
      return this.#pending(claim, { type: 'outnumbered', volumes: fitting, rivals });
    }
    const starving = canProvision(claim)
      ? undefined
      : outcomes.find(({ volumes }) => (volumes.get(claim)?.length ?? 0) < wanted);
    const candidates = candidatesIn(pool, claim, [best, ...others].flat());
    return {
      state: 'static',
      volumes: [...reserved, ...best],
      candidates: reserved.length > 0 ? [...reserved, ...candidates] : candidates,
      supply: reserved.length + supplyIn(pool, claim.size?.nanos),
      by: claim.spec.volumeName ? 'volumeName' : 'match',
      isDelayed: isDelayed(claim) && !claim.spec.volumeName,
      starvedBy: starving && rivalsIn(starving),
    };
  }

  #withoutVolume(claim: Claim): Binding {
    const { storageClass, className } = claim;
    if (storageClass.state === 'unknown') return storageClass;
    if (className === undefined)
      return { state: 'unknown', reason: 'the default StorageClass is defined outside these files' };
    if (storageClass.state === 'found') {
      const { isDynamic } = storageClass.value;
      if (isDynamic) return { state: 'dynamic', storageClass: storageClass.value };
      if (isDynamic === undefined)
        return { state: 'unknown', reason: `the provisioner of StorageClass ${className} is not known` };
    }
    const nearest = lazy(() => nearestVolume(claim, this.index, (volume) => this.#taken.has(volume)));
    return this.#pending(claim, {
      type: 'no-volume',
      get nearest() {
        return nearest();
      },
    });
  }

  #pending(claim: Claim, cause: PendingCause): Binding {
    if (claim.spec.volumeName) return { state: 'pending', cause, isCertain: true };
    if (claim.storageClass.state === 'unknown') return claim.storageClass;
    if (claim.storageClass.value?.field?.at('volumeBindingMode').isUnknown && consumersOf(claim).length === 0)
      return { state: 'unknown', reason: `the binding mode of StorageClass ${claim.className} is not resolved` };
    const miss = this.inventory.miss('PersistentVolume');
    if (miss.state === 'unknown' && claim.storageClass.state !== 'unseen') return miss;
    if (this.#hasUnresolvedReservation()) return { state: 'unknown', reason: 'the claimRef of a PV is not resolved' };
    return { state: 'pending', cause, isCertain: miss.state === 'absent' && claim.storageClass.state !== 'unseen' };
  }

  readonly #hasReservation = lazy(() => this.index.all.some(isReserved));

  readonly #hasUnresolvedReservation = lazy(() =>
    this.index.all.some((volume) => isReserved(volume) && volume.field.at('spec', 'claimRef', 'name').isUnknown),
  );
}

function bound(volumes: readonly Volume[], by: 'volumeName' | 'claimRef'): Binding {
  return { state: 'static', volumes, candidates: volumes, supply: volumes.length, by, isDelayed: false };
}

function canProvision(claim: Claim): boolean {
  return !claim.spec.volumeName && claim.storageClass.value?.isDynamic === true;
}

function nodeSetOfConsumers(claim: Claim): NodeSet {
  return consumersOf(claim)
    .map(({ workload }) => workload.ownNodes)
    .reduce(intersect);
}

function withoutNamedVolume(name: string, inventory: Inventory): Binding {
  const miss = inventory.miss('PersistentVolume', name);
  if (miss.state === 'unknown') return miss;
  return { state: 'pending', cause: { type: 'named-volume-missing' }, isCertain: miss.state === 'absent' };
}

/** Undefined when the volume that the claim names fits it. */
function refusalOfNamedVolume(claim: Claim, volume: Volume, inventory: Inventory): Binding | undefined {
  const mismatch = mismatchOf(claim, volume, isReservedFor(volume, claim) ? CRITERIA.bothWays : CRITERIA.volumeName);
  if (!mismatch) return undefined;
  const dependsOnDefault = mismatch.on === 'class' && mismatch.others === 0 && precedesDefaultClass(claim, inventory);
  // The volume and a claim of that uid may both exist already.
  const mayExist = mismatch.on === 'uid' && inventory.miss('PersistentVolumeClaim').state !== 'absent';
  return {
    state: 'pending',
    cause: { type: 'named-volume-unfit', mismatch },
    isCertain: !dependsOnDefault && !mayExist,
  };
}

/** A claim that names its volume is given the default class only if that class exists first. */
function precedesDefaultClass(claim: Claim, inventory: Inventory): boolean {
  const classObject = claim.storageClass.value?.field?.resource;
  if (claim.classField.isSet || claim.className === '') return false;
  if (!classObject) return inventory.miss('StorageClass').state !== 'absent';
  return claim.form === 'object' && inventory.orderOf(classObject) > inventory.orderOf(claim.field.resource);
}
