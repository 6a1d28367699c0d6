import type { Unchecked } from './problem.ts';
import type { Release } from './release.ts';
import type { Resource } from './resource.ts';

/** Something that may add or change objects and cannot be read. An omitted filter hides everything. */
export interface Gap {
  /** A full statement for the summary, such as "the remote base https://… was not read". */
  readonly reason: string;
  readonly kinds?: readonly string[] | undefined;
  readonly namespace?: string | undefined;
  /** Narrows the gap to the names that the hidden objects could have. */
  readonly names?: ((name: string) => boolean) | undefined;
}

/** What one cluster receives. */
export interface Target {
  /** A folder relative to the workspace root, such as `overlays/prod`. It keys baselines, so it must be stable. */
  readonly name: string;
  /** Absolute. Node configuration is attributed to targets by where they lie. */
  readonly directory: string;
  /** Fully composed, in the order they are applied, each identity once. */
  readonly resources: readonly Resource[];
  readonly gaps: readonly Gap[];
  readonly releases: readonly Release[];
  /** What could not be read of it. */
  readonly unchecked: readonly Unchecked[];
  /** Those of its objects that other targets define, and that it holds only because its own name them. */
  readonly borrowed?: readonly Resource[] | undefined;
  /** The clusters that the same files describe, a copy of this one included. Unrelated samples are no peers. */
  readonly peers?: readonly Target[] | undefined;
  /** Why it is a target of its own, or counts as not deployed. */
  readonly reason?: string | undefined;
  /** Nothing deploys it, so its findings must not fail the run, unless it `isNamed`. */
  readonly dormant?: boolean | undefined;
  /** It lies among examples or tests, so it is no part of any real cluster. */
  readonly isSample?: boolean | undefined;
  /** It is dormant, but the user asked for these very files. */
  readonly isNamed?: boolean | undefined;
}

/** What some files, a release or an operator are known to hold, and gaps for what else they may. */
export interface Contents {
  readonly resources: readonly Resource[];
  readonly gaps: readonly Gap[];
}

export const NOTHING: Contents = { resources: [], gaps: [] };

export function combine(parts: readonly Partial<Contents>[]): Contents {
  return {
    resources: parts.flatMap(({ resources }) => resources ?? []),
    gaps: parts.flatMap(({ gaps }) => gaps ?? []),
  };
}
