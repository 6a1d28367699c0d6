import { lazy } from '../data/collections.ts';
import { fieldOf } from '../data/field.ts';
import type { Resource } from '../data/resource.ts';
import type { Target } from '../data/target.ts';
import type { Mention } from './rule.ts';

/** Finds an object in any deployed target. It is asked only about names that the present target lacks. */
export function definitionsIn(targets: readonly Target[]): (kind: string, name: string) => Mention | undefined {
  const index = lazy(() => {
    const definitions = new Map<string, { resource: Resource; target: string }>();
    for (const { resources, name, dormant } of targets.toReversed()) {
      if (dormant) continue;
      for (const resource of resources)
        definitions.set(`${resource.kind}/${resource.name}`, { resource, target: name });
    }
    return definitions;
  });
  return (kind, name) => {
    const definition = index().get(`${kind}/${name}`);
    return definition && { at: fieldOf(definition.resource), label: `defined only for ${definition.target}` };
  };
}
