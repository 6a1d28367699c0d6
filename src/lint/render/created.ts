import { identityOf, type Resource } from '../core/resource.ts';
import type { Contents, Gap } from '../core/target.ts';
import { isUnresolved } from '../core/unresolved.ts';

// What a controller creates may be work for it in turn, as when a chart holds releases of its own.
const MOST_NESTING = 3;

/** Adds what controllers in the cluster create. `create` gets the objects that are new to it, and all so far. */
export function withCreated(
  { resources, gaps }: Contents,
  create: (fresh: readonly Resource[], all: readonly Resource[]) => Contents,
): Contents {
  let fresh = resources;
  for (let depth = 0; depth < MOST_NESTING && fresh.length > 0; depth++) {
    const created = create(fresh, resources);
    fresh = notYetIn(resources, created.resources);
    resources = resources.concat(fresh);
    gaps = gaps.concat(created.gaps);
  }
  return { resources, gaps: gaps.map(inKnownNamespace) };
}

/** An object that is written out takes the place of one that would be created, as a prepared claim does. */
function notYetIn(existing: readonly Resource[], added: readonly Resource[]): Resource[] {
  const identities = new Set(added.length > 0 ? existing.map(identityOf) : []);
  return added.filter((resource) => !identities.has(identityOf(resource)) && identities.add(identityOf(resource)));
}

function inKnownNamespace(gap: Gap): Gap {
  return isUnresolved(gap.namespace) ? { ...gap, namespace: undefined } : gap;
}
