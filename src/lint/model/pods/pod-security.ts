import type { Assumption } from '../../core/diagnostic.ts';
import { type Field, fieldOf } from '../../core/field.ts';
import type { Cluster } from '../types.ts';

export const ENFORCE = 'pod-security.kubernetes.io/enforce';

export interface Policy {
  /** Undefined when it cannot be read. */
  readonly level: string | undefined;
  readonly field?: Field | undefined;
  readonly unlabelled?: Field | undefined;
  /** The condition on which the level holds, if there is one. */
  readonly assumption?: Assumption | false;
}

export function policyIn({ facts, find }: Cluster, name: string | undefined): Policy | undefined {
  const fallback = facts.podSecurity;
  if (name !== undefined && fallback?.exemptNamespaces.includes(name)) return undefined;
  const namespace = name === undefined ? undefined : find('', 'Namespace', name);
  const object = namespace?.value && fieldOf(namespace.value);
  const label = object?.at('metadata', 'labels', ENFORCE);
  if (label?.mayBeSet) return { level: label.string(), field: label };
  if (!fallback) return undefined;
  if (namespace?.state === 'unknown') return { level: undefined };
  const assumption = object
    ? !fallback.field && { that: "the platform's default level applies" }
    : { unless: 'the namespace is labelled elsewhere' };
  return { level: fallback.level, field: fallback.field, unlabelled: object?.at('metadata', 'name'), assumption };
}
