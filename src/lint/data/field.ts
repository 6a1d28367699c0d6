import { type FieldPath, isObject, type Json, type Key, startsWithPath, valueAt } from './json.ts';
import type { Resource } from './resource.ts';
import { isUnresolved } from './unresolved.ts';

/**
 * A place in a resource, and the value there. Rules name fields; the engine finds their lines.
 * The readers give undefined for a value that is missing, of another type or unresolved, so they are safe on any input.
 */
export class Field {
  constructor(
    readonly resource: Resource,
    readonly path: FieldPath = [],
    readonly value: Json | undefined = valueAt(resource.value, path),
  ) {}

  at(...keys: Key[]): Field {
    return new Field(this.resource, [...this.path, ...keys], valueAt(this.value, keys));
  }

  /** Written, and not null: the API server treats null as omitted. */
  get isSet(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** A variable, ciphertext, or a value that failed the schema. Neither its presence nor its absence proves anything. */
  get isUnknown(): boolean {
    return isUnresolved(this.value) || this.#hasUnknown((unknown) => startsWithPath(this.path, unknown));
  }

  /** Unknown itself, or anywhere below. */
  get isPartlyUnknown(): boolean {
    return (
      this.isUnknown || this.#hasUnknown((unknown) => startsWithPath(unknown, this.path)) || holdsUnresolved(this.value)
    );
  }

  #hasUnknown(test: (path: FieldPath) => boolean): boolean {
    return this.resource.unknownFields?.some(test) ?? false;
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

  items(): Field[] {
    return Array.isArray(this.value) ? this.value.map((_, index) => this.at(index)) : [];
  }

  entries(): [key: string, field: Field][] {
    return isObject(this.value) ? Object.keys(this.value).map((key) => [key, this.at(key)]) : [];
  }

  /** The known strings of a list. */
  strings(): string[] {
    return this.items().flatMap((item) => item.string() ?? []);
  }
}

export function fieldOf(resource: Resource, ...path: Key[]): Field {
  return new Field(resource, path);
}

function holdsUnresolved(value: Json | undefined): boolean {
  return typeof value === 'object' && value !== null ? Object.values(value).some(holdsUnresolved) : isUnresolved(value);
}
