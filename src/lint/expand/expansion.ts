import type { Resource } from '../data/resource.ts';
import type { Gap } from '../data/target.ts';

/** What a release or an operator is known to create, and gaps for what else it may create. */
export interface Expansion {
  readonly resources: readonly Resource[];
  readonly gaps: readonly Gap[];
}

export const NOTHING: Expansion = { resources: [], gaps: [] };

export function combine(parts: readonly Partial<Expansion>[]): Expansion {
  return {
    resources: parts.flatMap(({ resources }) => resources ?? []),
    gaps: parts.flatMap(({ gaps }) => gaps ?? []),
  };
}
