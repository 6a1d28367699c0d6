import { Field } from '../data/field.ts';
import { type FieldPath, isObject, type Json, type JsonObject, type Key, setOwn } from '../data/json.ts';
import { attribute } from '../data/origin.ts';
import { type Resource, toResource } from '../data/resource.ts';

/** Stands for a field that the real object may have, with a value that cannot be told. */
export class Unknown {
  protected readonly isUnknown = true;
}
export const UNKNOWN = new Unknown();

/** A value that is not written as such, but follows from a field. */
export class Derived {
  constructor(
    readonly from: Field,
    readonly sketch: Sketch,
  ) {}
}

/** A description of JSON in which a `Field` is copied with its origin, and whatever is not set is left out. */
export type Sketch = Json | Field | Derived | Unknown | undefined | readonly Sketch[] | SketchObject;
export interface SketchObject {
  readonly [key: string]: Sketch;
}

export function derived(from: Field, sketch: Sketch): Derived {
  return new Derived(from, sketch);
}

/** The field, or else the default that takes its place. */
export function orElse(field: Field, fallback: Sketch): Sketch {
  return field.isSet || field.isUnknown ? field : derived(field, fallback);
}

/** The entries of a mapping, for merging with others. */
export function spread(field: Field): SketchObject {
  return Object.fromEntries(field.entries());
}

/** The object that a release or an operator will create. Fields with no origin of their own lead to `at`. */
export function synthesise(at: Field, sketch: SketchObject): Resource[] {
  const unknownFields: FieldPath[] = [];
  const resource = toResource(realise(sketch, [], unknownFields), at.origin);
  return resource ? [{ ...resource, owner: at.resource, unknownFields }] : [];
}

/** Values in another shape, whose fields still lead to where they were written. */
export function reshape(at: Field, sketch: SketchObject): Field {
  const value = realise(sketch, [], []) as JsonObject;
  return new Field({ ...at.resource, value, origin: at.origin });
}

function realise(sketch: Sketch, path: FieldPath, unknowns: FieldPath[]): Json | undefined {
  if (sketch instanceof Unknown) return void unknowns.push(path);
  if (sketch instanceof Derived) return realise(sketch.sketch, path, unknowns);
  if (sketch instanceof Field) {
    // A variable shows for itself that it is unknown, and its text belongs in messages.
    if (sketch.isUnknown && typeof sketch.value !== 'string') unknowns.push(path);
    else if (sketch.resource.unknownFields?.length) unknowns.push(...unknownsBelow(sketch, path));
    return sketch.value ?? undefined;
  }
  if (!Array.isArray(sketch) && !isObject(sketch)) return (sketch ?? undefined) as Json | undefined;
  const container: Json[] | JsonObject = Array.isArray(sketch) ? [] : {};
  for (const [name, child] of Object.entries<Sketch>(sketch)) {
    const key: Key = Array.isArray(container) ? container.length : name;
    const value = realise(child, [...path, key], unknowns);
    const source = child instanceof Derived ? child.from : child;
    if (source instanceof Field && (value !== undefined || !Array.isArray(container))) {
      attribute(container, key, source.origin);
    }
    if (value === undefined) continue;
    if (Array.isArray(container)) container.push(value);
    else setOwn(container, name, value);
  }
  return container;
}

function unknownsBelow({ resource, path }: Field, to: FieldPath): FieldPath[] {
  return (resource.unknownFields ?? [])
    .filter((unknown) => unknown.every((key, index) => index >= path.length || key === path[index]))
    .map((unknown) => [...to, ...unknown.slice(path.length)]);
}
