import { Field } from '../data/field.ts';
import { type FieldPath, type Json, type JsonObject, type Key, setOwn } from '../data/json.ts';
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

/** `path` is where the sketch goes. It is changed on the way down and restored on the way up. */
function realise(sketch: Sketch, path: Key[], unknowns: FieldPath[]): Json | undefined {
  if (typeof sketch !== 'object' || sketch === null) return sketch ?? undefined;
  if (sketch instanceof Field) {
    // A variable shows for itself that it is unknown, and its text belongs in messages.
    if (typeof sketch.value !== 'string' && sketch.isUnknown) unknowns.push(path.slice());
    else if (sketch.resource.unknownFields?.length) unknowns.push(...unknownsBelow(sketch, path));
    return sketch.value ?? undefined;
  }
  if (sketch instanceof Unknown) return void unknowns.push(path.slice());
  if (sketch instanceof Derived) return realise(sketch.sketch, path, unknowns);
  const container: Json[] | JsonObject = Array.isArray(sketch) ? [] : {};
  const names = Object.keys(sketch);
  Object.values<Sketch>(sketch).forEach((child, index) => {
    const key = Array.isArray(container) ? container.length : (names[index] as string);
    path.push(key);
    const value = realise(child, path, unknowns);
    path.pop();
    const source = child instanceof Derived ? child.from : child;
    if (source instanceof Field && (value !== undefined || !Array.isArray(container))) {
      attribute(container, key, source.origin);
    }
    if (value === undefined) return;
    if (Array.isArray(container)) container.push(value);
    else setOwn(container, String(key), value);
  });
  return container;
}

function unknownsBelow({ resource, path }: Field, to: FieldPath): FieldPath[] {
  return (resource.unknownFields ?? [])
    .filter((unknown) => unknown.every((key, index) => index >= path.length || key === path[index]))
    .map((unknown) => [...to, ...unknown.slice(path.length)]);
}
