import { type Field, fieldOf } from '../core/field.ts';
import type { Resource } from '../core/resource.ts';
import type { Settings } from '../core/settings.ts';
import type { Gap, Target } from '../core/target.ts';
import { isUnresolved } from '../core/unresolved.ts';
import { addTo, groupBy, remember } from '../util/collections.ts';
import { found } from './lookup.ts';
import type { Lookup, Miss } from './types.ts';

const COMPLETED_BY_FLAG = ['StorageClass', 'PersistentVolume', 'PersistentVolumeClaim'];

/** The objects of one target by kind and name, and what can be said of those that are not there. */
export class Inventory {
  readonly #byKind: Map<string, Resource[]>;
  readonly #byName = new Map<string, Map<string, Resource[]>>();
  readonly #gapsByKind = new Map<string, Map<string | undefined, Gap[]>>();
  readonly #completeKinds: ReadonlySet<string>;
  readonly #order: Map<Resource, number>;

  constructor(
    private readonly target: Target,
    settings: Settings,
  ) {
    this.#byKind = groupBy(target.resources, ({ kind }) => kind);
    this.#order = new Map(target.resources.map((resource, index) => [resource, index]));
    this.#completeKinds = new Set(settings.complete ? COMPLETED_BY_FLAG : kindsInSnapshot(target.resources));
  }

  resources(group: string, kind: string): readonly Resource[] {
    return this.#byKind.get(kind)?.filter((resource) => resource.group === group) ?? [];
  }

  /** Its position in the order of applying. */
  orderOf(resource: Resource): number {
    return this.#order.get(resource) ?? 0;
  }

  find(group: string, kind: string, name: string, namespace?: string): Lookup<Resource> {
    const index = this.#nameIndex(group, kind);
    const match =
      index.get(`${namespace ?? ''}/${name}`)?.[0] ??
      (namespace === undefined ? index.get(name) : index.get(`/${name}`))?.[0];
    return match ? found(match) : this.miss(kind, name, namespace);
  }

  object(group: string, kind: string, name: string, namespace?: string): Field | undefined {
    const { value } = this.find(group, kind, name, namespace);
    return value && fieldOf(value);
  }

  /** In any namespace. */
  named(group: string, kind: string, name: string): readonly Resource[] {
    return this.#nameIndex(group, kind).get(name) ?? [];
  }

  miss(kind: string, name?: string, namespace?: string): Miss {
    if (isUnresolved(name)) return { state: 'unknown', reason: `the name ${name} is not resolved` };
    const gaps = this.#gaps(kind);
    const isAnywhere = namespace === undefined || isUnresolved(namespace);
    const relevant = isAnywhere
      ? [...gaps.values()].flat()
      : [...(gaps.get(namespace) ?? []), ...(gaps.get(undefined) ?? [])];
    const gap = relevant.find(({ names }) => name === undefined || !names || names(name));
    if (gap) return { state: 'unknown', reason: gap.reason };
    if (isUnresolved(namespace)) return { state: 'unknown', reason: `the namespace ${namespace} is not resolved` };
    return { state: this.#completeKinds.has(kind) ? 'absent' : 'unseen' };
  }

  #nameIndex(group: string, kind: string): Map<string, Resource[]> {
    return remember(this.#byName, `${group}/${kind}`, () => {
      const index = new Map<string, Resource[]>();
      for (const resource of this.resources(group, kind)) {
        addTo(index, `${resource.namespace ?? ''}/${resource.name}`, resource);
        addTo(index, resource.name, resource);
      }
      return index;
    });
  }

  #gaps(kind: string): Map<string | undefined, Gap[]> {
    return remember(this.#gapsByKind, kind, () => {
      const declared = this.target.gaps.filter(({ kinds }) => !kinds || kinds.includes(kind));
      return groupBy([...declared, ...(this.#byKind.get(kind) ?? []).flatMap(gapOfUnresolved)], (gap) => gap.namespace);
    });
  }
}

/** An object whose name or namespace is a variable could be the one that is looked for. */
function gapOfUnresolved({ kind, name, namespace }: Resource): Gap[] {
  if (isUnresolved(name)) {
    const known = isUnresolved(namespace) ? undefined : namespace;
    // What stands before the first variable and after the last is known.
    const [start = '', end = ''] = [/^[a-z0-9.-]*/.exec(name)?.[0], /[})>]([a-z0-9.-]{0,253})$/.exec(name)?.[1]];
    const names = (other: string) => other.startsWith(start) && other.endsWith(end);
    return [{ reason: `the name of ${kind} ${name} is not resolved`, namespace: known, names }];
  }
  if (!isUnresolved(namespace)) return [];
  return [{ reason: `the namespace of ${kind} ${name} is not resolved`, names: (other) => other === name }];
}

/** A snapshot speaks for the kinds it holds. With nodes and classes, having no volumes or claims is believable too. */
function kindsInSnapshot(resources: readonly Resource[]): string[] {
  const held = new Set(
    resources.filter((resource) => resource.source === 'snapshot' || resource.live).map(({ kind }) => kind),
  );
  return COMPLETED_BY_FLAG.filter((kind) => held.has(kind) || (held.has('Node') && held.has('StorageClass')));
}
