import { addTo, unique } from '../../util/collections.ts';
import type { Claim, Volume } from '../types.ts';
import { capacityOf, firstFitting, type Pool } from './pools.ts';

/** One claim's wish for one volume. A template makes one per replica. */
export interface Demand {
  readonly claim: Claim;
  readonly pool: Pool;
  readonly size: bigint;
}

export type Assignment = Map<Demand, Volume>;

/** What the binder does when it meets the requests in this order: each takes the best volume that is left. */
export function assignInOrder(
  requests: readonly Demand[],
  preferContested: boolean,
  start: Assignment = new Map(),
): Assignment {
  const demand = new Map<Volume, number>();
  for (const pool of unique(requests.map(({ pool }) => pool))) {
    for (const volume of pool.tiers.flat()) demand.set(volume, (demand.get(volume) ?? 0) + 1);
  }
  // Between equal volumes the binder's choice is arbitrary, so the caller picks the luckiest or the unluckiest.
  const tieBreak = (a: Volume, b: Volume) => ((demand.get(a) ?? 0) - (demand.get(b) ?? 0)) * (preferContested ? -1 : 1);
  const sorted = (tier: readonly Volume[]) =>
    tier.toSorted((a, b) => Number(capacityOf(a) - capacityOf(b)) || tieBreak(a, b));

  const left = new Map<Pool, Volume[][]>();
  const taken = new Set(start.values());
  const assignment = new Map(start);
  for (const request of requests) {
    const tiers = left.get(request.pool) ?? request.pool.tiers.map(sorted);
    left.set(request.pool, tiers);
    const volume = takeBest(tiers, request.size, taken);
    if (volume) assignment.set(request, volume);
  }
  return assignment;
}

function takeBest(tiers: Volume[][], size: bigint, taken: Set<Volume>): Volume | undefined {
  for (const tier of tiers) {
    const start = firstFitting(tier, size);
    let end = start;
    while (end < tier.length && taken.has(tier[end] as Volume)) end++;
    const volume = tier[end];
    tier.splice(start, end - start + 1);
    if (volume) {
      taken.add(volume);
      return volume;
    }
  }
  return undefined;
}

/** Extends an assignment to as many requests as any order could satisfy. Who is left over is short whatever happens. */
export function assignMost(requests: readonly Demand[], start: Assignment): Assignment {
  const assignment = new Map(start);
  const holders = new Map([...start].map(([request, volume]) => [volume, request]));
  // A failed search leaves its marks in place: what it visited cannot help a later one either.
  let wantedBy = new Map<Volume, Demand>();
  let scannedFrom = new Map<readonly Volume[], number>();

  function findFreeVolume(first: Demand): Volume | undefined {
    const queue = [first];
    for (const request of queue) {
      for (const tier of request.pool.tiers) {
        const [from, to] = [firstFitting(tier, request.size), scannedFrom.get(tier) ?? tier.length];
        scannedFrom.set(tier, Math.min(from, to));
        for (const volume of tier.slice(from, to)) {
          if (wantedBy.has(volume)) continue;
          wantedBy.set(volume, request);
          const holder = holders.get(volume);
          if (!holder) return volume;
          queue.push(holder);
        }
      }
    }
    return undefined;
  }

  for (const request of requests) {
    let volume = assignment.has(request) ? undefined : findFreeVolume(request);
    if (!volume) continue;
    while (volume) {
      const taker = wantedBy.get(volume) as Demand;
      const released = assignment.get(taker);
      assignment.set(taker, volume);
      holders.set(volume, taker);
      volume = released;
    }
    wantedBy = new Map();
    scannedFrom = new Map();
  }
  return assignment;
}

export interface Allocation {
  readonly volumes: ReadonlyMap<Claim, Volume[]>;
  readonly holders: ReadonlyMap<Volume, Claim>;
}

export function summarize(assignment: Assignment): Allocation {
  const volumes = new Map<Claim, Volume[]>();
  for (const [{ claim }, volume] of assignment) addTo(volumes, claim, volume);
  return { volumes, holders: new Map([...assignment].map(([{ claim }, volume]) => [volume, claim])) };
}
