import { createHash } from 'node:crypto';
import type { Field } from '../core/field.ts';
import type { ObjectReference } from '../core/finding.ts';
import { childOf, formatPath, type Json, shownKey, stringAt, valueAt } from '../core/json.ts';
import { releaseHeldBy } from '../core/release.ts';
import { type Resource, writtenResource } from '../core/resource.ts';
import { isUnresolved } from '../core/unresolved.ts';

/** The object that the user wrote, as the cluster will know it. */
export function referenceTo(resource: Resource): ObjectReference {
  const { kind, name, namespace } = writtenResource(resource);
  return namespace === undefined ? { kind, name } : { kind, name, namespace };
}

/** `Deployment web/notes`. */
export function formatReference({ kind, name, namespace }: ObjectReference): string {
  return `${kind} ${namespace === undefined ? '' : `${namespace}/`}${name}`.trimEnd();
}

/** The object as the cluster will know it, after the objects that create it. */
export function deployedName(resource: Resource): string {
  const own = formatReference(stepOf(resource));
  const maker = resource.owner ? deployedName(resource.owner) : resource.source === 'rendered' && nameInFile(resource);
  return maker && maker !== own ? `${maker} > ${own}` : own;
}

/** The object as its file names it, so the same under every overlay's prefix and namespace. A variable names nothing. */
export function writtenName(resource: Resource): string {
  const { owner, source } = resource;
  const own = owner ? writtenName(owner) : (nameInFile(resource) ?? deployedName(resource));
  const { kind, name } = stepOf(resource);
  return owner || source === 'rendered' ? `${own} > ${kind} ${name}` : own;
}

/** Baselines and fingerprints name a release between the object that declares it and those that it creates. */
function stepOf(resource: Resource): ObjectReference {
  const release = releaseHeldBy(resource);
  return release ? { kind: 'Release', name: release.id, namespace: release.namespace } : resource;
}

function nameInFile({ kind, origin }: Resource): string | undefined {
  const written = valueAt(origin.document.value, origin.path);
  const name = stringAt(written, 'metadata', 'name');
  if (name === undefined || isUnresolved(name)) return undefined;
  return formatReference({ kind, name, namespace: stringAt(written, 'metadata', 'namespace') });
}

/** A field's path with list items named and not numbered, so that it survives reordering: `spec.volumes[data]`. */
export function stablePath({ resource, path }: Field): string {
  let value: Json | undefined = resource.value;
  const steps = path.map((key, index) => {
    value = childOf(value, key);
    if (typeof key === 'string') return `${index === 0 ? '' : '.'}${shownKey(key)}`;
    const name = stringAt(value, 'mountPath') ?? stringAt(value, 'name') ?? stringAt(value, 'metadata', 'name');
    return name === undefined ? formatPath([key]) : `[${name}]`;
  });
  return steps.join('');
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
