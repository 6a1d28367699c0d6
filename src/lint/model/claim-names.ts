import { numberOr } from './defaults.ts';
import type { Claim, Cluster, PodVolume, Workload } from './types.ts';

/** Splits `data-db-0` into the part that a claim template gives and the ordinal. */
export function splitOrdinal(name: string): { stem: string; ordinal: number } | undefined {
  const match = /^(.+)-(0|[1-9]\d*)$/.exec(name);
  return match?.[1] ? { stem: match[1], ordinal: Number(match[2]) } : undefined;
}

/** What the claims of a template are called, less their ordinal. */
export function stemOf(template: Claim): string {
  return `${template.name}-${template.field.resource.name}`;
}

/** What the claim of a bare pod's ephemeral volume is called. */
export function stemOfEphemeral(claim: Claim): string {
  return `${claim.field.resource.name}-${claim.name}`;
}

export function firstOrdinalOf({ field }: Workload): number {
  return numberOr(field.at('spec', 'ordinals', 'start'), 0) ?? 0;
}

export function hasOrdinal(statefulSet: Workload, ordinal: number): boolean {
  const start = firstOrdinalOf(statefulSet);
  return ordinal >= start && ordinal < start + (statefulSet.replicas.min ?? 1);
}

export const claimNameOf = ({ spec }: PodVolume): string | undefined => spec.persistentVolumeClaim?.claimName;

export const isDeclared = (name: unknown, { settings }: Cluster): boolean =>
  settings.existingClaims.some((claim) => claim.name === name);
