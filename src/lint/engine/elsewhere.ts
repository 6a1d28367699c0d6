import { memoize } from '../data/collections.ts';
import { fieldOf } from '../data/field.ts';
import type { Resource } from '../data/resource.ts';
import type { Target } from '../data/target.ts';
import type { Mention } from './rule.ts';

const definitionsOf = memoize((targets: readonly Target[]) => {
  const definitions = new Map<string, { resource: Resource; target: string }>();
  for (const { resources, name, dormant } of targets.toReversed()) {
    if (dormant) continue;
    for (const resource of resources) definitions.set(`${resource.kind}/${resource.name}`, { resource, target: name });
  }
  return definitions;
});

/** Finds an object that the target lacks in another cluster of the same repository. */
export function definedInPeer({ peers }: Target, kind: string, name: string): Mention | undefined {
  const definition = peers && definitionsOf(peers).get(`${kind}/${name}`);
  return definition && { at: fieldOf(definition.resource), label: `defined only for ${definition.target}` };
}
