import type { Failure } from './diagnose.ts';
import { furtherVariants, type Input, usualVariants, type Variant } from './variants.ts';

export const OUTCOMES = ['healthy', 'may-fail', 'fails'] as const;

export interface Observation {
  readonly outcome: (typeof OUTCOMES)[number];
  /** Of the first variant that failed. */
  readonly stage?: string | undefined;
  readonly message?: string | undefined;
  /** Where a finding belongs, as `Kind/name`. */
  readonly objects: readonly string[];
}

/** Runs an input once; `repeat` counts the earlier runs of that variant. */
export type Run = (input: Input, variant: Variant, repeat: number) => Promise<Failure | undefined>;

/** Each usual variant once. */
export function firstLook(input: Input, run: Run): Promise<Observation> {
  return survey(usualVariants(input), async (variant) => [await run(input, variant, 0)]);
}

/**
 * For a surprising first look: more variants, and repeats. A pass is proof, since everything became ready.
 * A failure is only a lack of progress, so it counts when it shows in two runs of at most three.
 */
export function secondLook(input: Input, run: Run): Promise<Observation> {
  const usual = usualVariants(input);
  return survey([...usual, ...furtherVariants(input)], async (variant) => {
    const results = [await run(input, variant, 0)];
    if (results[0] || usual.includes(variant)) results.push(await run(input, variant, 1));
    const failures = () => results.filter((failure) => failure).length;
    if (failures() === 1) results.push(await run(input, variant, 2));
    return failures() > 1 ? results : [undefined];
  });
}

async function survey(
  variants: readonly Variant[],
  resultsOf: (variant: Variant) => Promise<(Failure | undefined)[]>,
): Promise<Observation> {
  const failures: Failure[] = [];
  let hasPassed = false;
  for (const variant of variants) {
    if (variant.packOn !== undefined && failures.length > 0 && failures.every((failure) => failure.isBeforePlacement))
      continue;
    for (const failure of await resultsOf(variant)) {
      if (failure) failures.push(failure);
      else hasPassed = true;
    }
    if (hasPassed && failures.length > 0) break;
  }
  const [first] = failures;
  const objects = [...new Set(failures.flatMap((failure) => failure.objects))];
  if (!first) return { outcome: 'healthy', objects };
  return { outcome: hasPassed ? 'may-fail' : 'fails', stage: first.stage, message: first.message, objects };
}
