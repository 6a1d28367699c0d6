import { parseArgs } from 'node:util';

export const USAGE = `npm run conformance -- [options]

Without --replay or --seeds, does both, for every recorded input and seeds 1-500.

  --replay GLOB     replay the inputs of these names in test/manifests/control-plane
  --seeds FROM-TO   observe the random scenarios of these seeds, or of one
  --jobs N          control planes to run side by side (2)
  --cache FOLDER    keep each run's result there, and do not make that run again
  --shrink FOLDER   shrink each disagreement and write it there as a fixture`;

export interface Options {
  readonly replay: string | undefined;
  readonly seeds: readonly number[];
  readonly jobs: number;
  readonly cache?: string | undefined;
  readonly shrink?: string | undefined;
  readonly help?: boolean | undefined;
}

export function parseOptions(args: string[]): Options {
  const text = { type: 'string' } as const;
  const options = {
    replay: text,
    seeds: text,
    jobs: text,
    cache: text,
    shrink: text,
    help: { type: 'boolean' },
  } as const;
  const { values } = parseArgs({ args, options });
  const {
    replay,
    seeds,
    jobs = '2',
  } = values.replay || values.seeds ? values : { ...values, replay: '*', seeds: '1-500' };
  if (!/^[1-9]\d*$/.test(jobs)) throw new Error(`--jobs takes a whole number from 1, not "${jobs}"`);
  return { ...values, replay, seeds: seeds === undefined ? [] : seedsIn(seeds), jobs: Number(jobs) };
}

function seedsIn(range: string): number[] {
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? [];
  const length = Number(to) - Number(from) + 1;
  if (!(length > 0)) throw new Error(`--seeds takes a seed or a range such as 1-500, not "${range}"`);
  return Array.from({ length }, (_, index) => Number(from) + index);
}
