import { UNKNOWN, Unknown } from '../../catalog/expression.ts';
import { Field } from '../../core/field.ts';
import { type FieldPath, type Json, type JsonObject, type Key, setOwn } from '../../core/json.ts';
import { attribute } from '../../core/origin.ts';
import { type Resource, toResource } from '../../core/resource.ts';

export { UNKNOWN };

/** A value that is not written as such, but follows from a field. */
export class Derived {
  constructor(
    readonly from: Field,
    readonly template: Template,
  ) {}
}

/** A description of JSON in which a `Field` is copied with its origin, and whatever is not set is left out. */
export type Template = Json | Field | Derived | Unknown | undefined | readonly Template[] | ObjectTemplate;
export interface ObjectTemplate {
  readonly [key: string]: Template;
}

export function derived(from: Field, template: Template): Derived {
  return new Derived(from, template);
}

/** The field, or else the default that takes its place. */
export function orElse(field: Field, fallback: Template): Template {
  return field.isSet || field.isUnknown ? field : derived(field, fallback);
}

/** The entries of a mapping, for merging with others. */
export function spread(field: Field): ObjectTemplate {
  return Object.fromEntries(field.entries());
}

/** The object that a release or an operator will create. Fields with no origin of their own lead to `at`. */
export function synthesise(at: Field, template: ObjectTemplate): Resource[] {
  const unknownFields: FieldPath[] = [];
  const resource = toResource(instantiate(template, [], unknownFields), at.origin, 'modelled');
  return resource ? [{ ...resource, owner: at.resource, unknownFields }] : [];
}

/** An object that a chart passes on as its values have it. `given` is the metadata that the chart sets. */
export function passedOn(at: Field, object: ObjectTemplate, namespace: string | undefined, given = {}): Resource[] {
  const own = object.metadata instanceof Field ? spread(object.metadata) : {};
  return synthesise(at, { ...object, metadata: { namespace, ...own, ...given } });
}

/** Values in another shape, whose fields still lead to where they were written. */
export function reshape(at: Field, template: ObjectTemplate): Field {
  const value = instantiate(template, [], []) as JsonObject;
  return new Field({ ...at.resource, value, origin: at.origin });
}

/** `path` is where the sketch goes. It is changed on the way down and restored on the way up. */
function instantiate(template: Template, path: Key[], unknowns: FieldPath[]): Json | undefined {
  if (typeof template !== 'object' || template === null) return template ?? undefined;
  if (template instanceof Field) {
    // A variable shows for itself that it is unknown, and its text belongs in messages.
    if (typeof template.value !== 'string' && template.isUnknown) unknowns.push(path.slice());
    else if (template.resource.unknownFields?.length) unknowns.push(...unknownsBelow(template, path));
    return template.value ?? undefined;
  }
  if (template instanceof Unknown) return void unknowns.push(path.slice());
  if (template instanceof Derived) return instantiate(template.template, path, unknowns);
  const container: Json[] | JsonObject = Array.isArray(template) ? [] : {};
  const names = Object.keys(template);
  Object.values<Template>(template).forEach((child, index) => {
    const key = Array.isArray(container) ? container.length : (names[index] as string);
    path.push(key);
    const value = instantiate(child, path, unknowns);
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
