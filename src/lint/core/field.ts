import { recent } from '../util/collections.ts';
import {
  dottedKeys,
  type FieldPath,
  isObject,
  type Json,
  type Key,
  shownKey,
  startsWithPath,
  valueAt,
} from './json.ts';
import { type Origin, originOf } from './origin.ts';
import type { Resource } from './resource.ts';
import { isUnresolved } from './unresolved.ts';

/**
 * A place in a resource, and the value there. Rules name fields; the engine finds their lines.
 * The readers give undefined for a value that is missing, of another type or unresolved, so they are safe on any input.
 */
export class Field {
  // Rules step through millions of fields and report a few, so a path is joined only when it is asked for, and the
  // members are only declared: defining each before it is assigned would double the cost of a step.
  declare private keys: FieldPath;
  declare private parent: Field | undefined;
  declare readonly resource: Resource;
  declare readonly value: Json | undefined;

  constructor(resource: Resource, keys: FieldPath = [], value?: Json, parent?: Field) {
    this.resource = resource;
    this.keys = keys;
    this.parent = parent;
    this.value = parent || value !== undefined ? value : valueAt(resource.value, keys);
  }

  at(...keys: Key[]): Field {
    return new Field(this.resource, keys, valueAt(this.value, keys), this);
  }

  get path(): FieldPath {
    if (this.parent) this.keys = this.parent.path.concat(this.keys);
    this.parent = undefined;
    return this.keys;
  }

  /** The last step of its path, as a message may name it. */
  get key(): string {
    return shownKey(String(this.path.at(-1)));
  }

  /** Of an object, or of a template that has `metadata`. */
  annotation(key: string): Field {
    return this.at('metadata', 'annotations', key);
  }

  /** The place that last wrote the value. */
  get origin(): Origin {
    return originOf(this.resource, this.path);
  }

  /** Written, and not null: the API server treats null as omitted. */
  get isSet(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** Written, or unknown and so perhaps written. */
  get mayBeSet(): boolean {
    return this.isSet || this.isUnknown;
  }

  /** A variable, ciphertext, or a value that failed the schema. Neither its presence nor its absence proves anything. */
  get isUnknown(): boolean {
    const { unknownFields } = this.resource;
    return isUnresolved(this.value) || (!!unknownFields?.length && isWithinAny(this.path, unknownFields));
  }

  /** Unknown itself, or anywhere below. */
  get isPartlyUnknown(): boolean {
    const touches = (path: FieldPath) => startsWithPath(this.path, path) || startsWithPath(path, this.path);
    return holdsUnresolved(this.value) || (this.resource.unknownFields?.some(touches) ?? false);
  }

  string(): string | undefined {
    return typeof this.value === 'string' && !this.isUnknown ? this.value : undefined;
  }

  number(): number | undefined {
    return typeof this.value === 'number' ? this.value : undefined;
  }

  boolean(): boolean | undefined {
    return typeof this.value === 'boolean' ? this.value : undefined;
  }

  /** The items of the list here, or of the one below it at `keys`. */
  items(...keys: Key[]): Field[] {
    if (keys.length > 0) return this.at(...keys).items();
    return Array.isArray(this.value) ? this.value.map((_, index) => this.at(index)) : [];
  }

  entries(...keys: Key[]): [key: string, field: Field][] {
    if (keys.length > 0) return this.at(...keys).entries();
    return isObject(this.value) ? Object.keys(this.value).map((key) => [key, this.at(key)]) : [];
  }

  /** The items of a list or the values of a mapping. */
  children(): Field[] {
    return Array.isArray(this.value) ? this.items() : this.entries().map(([, child]) => child);
  }

  /** The known strings of a list. */
  strings(...keys: Key[]): string[] {
    return this.items(...keys).flatMap((item) => item.string() ?? []);
  }
}

export function fieldOf(resource: Resource, ...path: Key[]): Field {
  return new Field(resource, path);
}

function isWithinAny(path: FieldPath, prefixes: readonly FieldPath[]): boolean {
  return prefixes.some((prefix) => startsWithPath(path, prefix));
}

function holdsUnresolved(value: Json | undefined): boolean {
  return typeof value === 'object' && value !== null ? Object.values(value).some(holdsUnresolved) : isUnresolved(value);
}

export function parentOf({ resource, path }: Field): Field {
  return fieldOf(resource, ...path.slice(0, -1));
}

const keysOf = recent(dottedKeys);

/** The fields that are set at a dotted path in which `*` stands for any key or index. */
export function descendants(root: Field, path: string): Field[] {
  const step = (fields: Field[], key: string) =>
    fields.flatMap((field) => (key === '*' ? field.children() : field.at(key)));
  return keysOf(path)
    .reduce(step, [root])
    .filter((field) => field.isSet || field.isUnknown);
}

/** The texts at such paths. */
export function fieldsAt(root: Field, paths: readonly string[] = []): Field[] {
  return paths
    .flatMap((path) => descendants(root, path))
    .filter(({ value }) => typeof value === 'string' && value !== '');
}
