import { findPlatform, platforms } from '../catalog/platforms.ts';
import { type Field, fieldOf } from '../core/field.ts';
import { isWorkloadKind } from '../core/kinds.ts';
import type { Resource } from '../core/resource.ts';
import { groupBy, lazy, namesOf } from '../util/collections.ts';

export interface Evidence {
  readonly platform: string;
  readonly field: Field;
}

interface Mark {
  readonly platform: string;
  readonly at?: readonly string[];
  readonly matches?: string;
}

// A node of a variant bears the marks of its base too, so variants are tried first.
const NODE_MARKS = platforms
  .toSorted((a, b) => Number(!a.variantOf) - Number(!b.variantOf))
  .flatMap(({ id, nodeMarks = [] }) => nodeMarks.map((mark) => ({ ...mark, platform: id })));

const OBJECT_MARKS = groupBy(
  platforms.flatMap(({ id, objectMarks = [] }) => objectMarks.map((mark) => ({ ...mark, platform: id }))),
  ({ group }) => group,
);

/** The platform that all the marked nodes agree on. */
export function platformOfNodes(nodes: readonly Resource[]): Evidence | undefined {
  return agreed(
    nodes.flatMap((node) => {
      const mark = NODE_MARKS.find((each) => bears(node, each));
      return mark ? { platform: mark.platform, field: fieldOf(node, ...mark.at) } : [];
    }),
  );
}

/** From objects that only one platform's own controllers serve. */
export function platformOfObjects(resources: readonly Resource[]): Evidence | undefined {
  const found: Evidence[] = [];
  const apps = lazy(
    () => new Set<unknown>(namesOf(resources.filter(({ kind }) => kind === 'Service' || isWorkloadKind(kind)))),
  );
  for (const resource of resources) {
    const mark = OBJECT_MARKS.get(resource.group)?.find((each) => each.kind === resource.kind && bears(resource, each));
    if (mark && (!mark.serves || apps().has(fieldOf(resource, ...mark.serves).string())))
      found.push({ platform: mark.platform, field: fieldOf(resource) });
  }
  return agreed(found);
}

function bears(resource: Resource, { at, matches = '' }: Mark): boolean {
  if (!at) return true;
  const text = fieldOf(resource, ...at).string();
  return text !== undefined && new RegExp(matches).test(text);
}

function agreed(found: readonly Evidence[]): Evidence | undefined {
  // A variant can share a cluster with its base, as EKS Auto Mode does with node groups, which keep all that EKS has.
  const ids = new Set<string | undefined>(found.map(({ platform }) => platform));
  const [first, ...others] = found.filter(({ platform }) => !ids.has(findPlatform(platform)?.variantOf));
  return others.every(({ platform }) => platform === first?.platform) ? first : undefined;
}
