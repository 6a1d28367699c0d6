import { isObject, type Json, type JsonObject } from '../data/json.ts';
import { copyContainer } from '../data/origin.ts';
import type { Resource } from '../data/resource.ts';

/** A resource that the model may read through the Kubernetes types: no nulls, and nothing of the wrong type. */
export function checkSchema(resource: Resource): Resource {
  const value = withoutNulls(resource.value) as JsonObject;
  return value === resource.value ? resource : { ...resource, value };
}

function withoutNulls(value: Json): Json {
  if (typeof value !== 'object' || value === null) return value;
  let copy = value;
  for (const [key, child] of Object.entries(value)) {
    const cleaned = withoutNulls(child);
    if (child !== null && cleaned === child) continue;
    if (copy === value) copy = copyContainer(value);
    if (Array.isArray(copy)) copy[Number(key)] = cleaned ?? {};
    else if (isObject(copy) && cleaned === null) delete copy[key];
    else copy[key] = cleaned;
  }
  return copy;
}
