import { cachePer, groupBy, memoize, unique } from '../../util/collections.ts';
import { everywhere, keyOfConstraint, type NodeConstraint, type NodeSet, narrow } from '../nodes/node-set.ts';
import type { Term } from '../nodes/requirements.ts';
import type { Volume, Workload } from '../types.ts';

// Past this many combinations the question is left open, which can only hide a fault.
const MOST_COMBINATIONS = 20_000;

const placesOf = memoize((volumes: readonly Volume[]) => [
  ...groupBy(volumes, ({ affinity }) => affinity && keyOfConstraint(affinity)).values(),
]);
const solved = cachePer<readonly Volume[], NodeConstraint | undefined>();

/**
 * The nodes that have a separate volume for each delayed claim of a pod. Claim by claim, one volume would seem to
 * serve them all.
 */
export function jointConstraint({ volumes }: Workload): NodeConstraint | undefined {
  const claims = unique(volumes.map(({ claim }) => claim?.value));
  const choices = claims.flatMap((claim) =>
    claim?.binding.state === 'static' && claim.binding.isDelayed ? [claim.binding.candidates] : [],
  );
  const [first] = choices;
  if (!first || choices.length < 2) return undefined;
  if (choices.some((other) => other !== first)) return solve(choices);
  return solved(first, choices.length, () => solve(choices));
}

function solve(choices: readonly (readonly Volume[])[]): NodeConstraint | undefined {
  const field = choices.flat().find(({ affinity }) => affinity)?.affinity?.field;
  const terms: Term[] = [];
  let budget = MOST_COMBINATIONS;

  function choose(nodeSet: NodeSet, chosen: readonly Volume[]): void {
    const candidates = choices[chosen.length];
    if (!candidates) terms.push(...nodeSet.terms);
    for (const place of candidates ? placesOf(candidates) : []) {
      if (--budget < 0) return;
      const narrowed = narrow(nodeSet, place[0]?.affinity);
      if (narrowed.terms.length === 0) continue;
      // As many free volumes as there are claims is choice enough to leave the others theirs.
      const free = place.filter((volume) => !chosen.includes(volume)).slice(0, choices.length - chosen.length);
      for (const volume of free) choose(narrowed, [...chosen, volume]);
    }
  }

  choose(everywhere([]), []);
  return field && budget >= 0 ? { field, terms } : undefined;
}
