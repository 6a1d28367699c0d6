import type { Field } from '../../core/field.ts';
import { identityOf, type Resource } from '../../core/resource.ts';
import type { Contents, Gap } from '../../core/target.ts';
import { uniqueBy } from '../../util/collections.ts';
import { involvesStorage } from '../needs.ts';
import type { Referrer } from '../references.ts';
import { RENDER_FIRST } from '../trace.ts';
import { type FieldSpecs, NO_SPECS } from './field-specs.ts';

export type Naming = Pick<Resource, 'name' | 'namespace'>;

/** An object on its way through a build. */
export interface Entry {
  readonly resource: Resource;
  /** Earlier names and namespaces, oldest first: patches and references may use any of them. */
  readonly former: readonly Naming[];
  /** The prefixes and suffixes that it was given, which tell copies of one base apart. */
  readonly affixes: string;
  /** A chart made it. From Kustomize 5.8 on, a kustomization's namespace does not override the chart's. */
  readonly keepsNamespace?: boolean | undefined;
  /** Why its content can no longer be told. */
  readonly obscured?: string | undefined;
  /** An unknown change may touch it, but it is still read. */
  readonly isUncertain?: boolean | undefined;
}

/** What a build has gathered so far. Entries are shared between builds, so a step replaces them and never edits them. */
export interface Accumulation {
  entries: readonly Entry[];
  gaps: readonly Gap[];
  /** It lacks objects or changes that Kustomize would have, even if none that matters to storage. */
  isPartial: boolean;
  specs: FieldSpecs;
  /** The `vars` declared so far. */
  variables: readonly Field[];
}

/** What a step of a build works on. */
export interface Step extends Referrer {
  readonly built: Accumulation;
}

export function entryOf(resource: Resource): Entry {
  return { resource, former: [], affixes: '' };
}

export function accumulationOf({ resources, gaps }: Contents, isPartial = false): Accumulation {
  return { entries: resources.map(entryOf), gaps, isPartial, specs: NO_SPECS, variables: [] };
}

/** All that Kustomize would hold is there, so what cannot be found is missing. */
export function isWhole({ isPartial, gaps }: Accumulation): boolean {
  return !isPartial && gaps.length === 0;
}

/** It has just the fields that Kustomize would see. */
export function isExact({ resource, obscured, isUncertain }: Entry): boolean {
  return resource.source === 'written' && !obscured && !isUncertain && !resource.unknownFields;
}

/** By its present name and namespace, or earlier ones. */
export function everKnownAs({ resource, former }: Entry, test: (naming: Naming) => boolean): boolean {
  return test(resource) || former.some(test);
}

export function isCalled(entry: Entry, name: unknown): boolean {
  return everKnownAs(entry, (naming) => naming.name === name);
}

export function revise(entry: Entry, resource: Resource): Entry {
  if (resource === entry.resource) return entry;
  const { name, namespace } = entry.resource;
  const isRenamed = resource.name !== name || resource.namespace !== namespace;
  return { ...entry, resource, former: isRenamed ? entry.former.concat({ name, namespace }) : entry.former };
}

export function transform({ built }: Step, change: (resource: Resource, entry: Entry) => Resource): void {
  built.entries = built.entries.map((entry) => revise(entry, change(entry.resource, entry)));
}

// What deploys or configures other things stays readable, so that one unknown patch does not hide a whole cluster.
const KEPT = /^(?:Kustomization|Application(?:Set)?|ConfigMap|Secret|Namespace|\w+Repository)$/;

/** Gives up on the objects that an unreadable change could touch. */
export function obscure(
  { built, trace }: Step,
  at: Field,
  reason: string,
  touches: (entry: Entry) => boolean = () => true,
): void {
  if (built.entries.some((entry) => touches(entry) && involvesStorage(entry.resource)))
    trace.skip(at, reason, { step: RENDER_FIRST, isStorage: true });
  built.isPartial = true;
  built.entries = built.entries.map((entry) => {
    if (!touches(entry)) return entry;
    return KEPT.test(entry.resource.kind) ? { ...entry, isUncertain: true } : { ...entry, obscured: reason };
  });
}

/** The last definition of each object, in the place of the first. */
export function eachOnce<T>(items: readonly T[], resourceOf: (item: T) => Resource): T[] {
  return uniqueBy(items, (item) => {
    const resource = resourceOf(item);
    return resource.name === '' ? resource : identityOf(resource);
  });
}
