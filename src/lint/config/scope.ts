import { posix, resolve } from 'node:path';
import { Minimatch } from 'minimatch';
import type { Target } from '../core/target.ts';
import type { StatedLayout, StatedTarget } from '../layout/stated.ts';
import { displayPath } from '../source/paths.ts';
import { memoize } from '../util/collections.ts';
import { type Context, type Layer, readLayer } from './layer.ts';
import { readConfig } from './read.ts';
import { releasesInConfig } from './releases.ts';
import type { FailOn, TargetSection } from './types.ts';

/** One config file, for the files that it is nearest to. Without a path it stands for none, and says nothing. */
export interface Scope {
  /** Absolute, like the baseline. */
  readonly path: string | undefined;
  readonly baseline: string | undefined;
  readonly failOn: FailOn | undefined;
  readonly chartRepositories: readonly string[];
  readonly layout: Omit<StatedLayout, 'clusterFolders'>;
  /** Its top, and the entries of `targets` that apply to the target. */
  layersFor(target: Target | undefined): readonly Layer[];
  /** The keys of `targets` that apply to none of these. */
  unmatchedPatterns(targets: readonly Target[]): string[];
}

export function readScope(path: string | undefined, context: Context): Scope {
  const file = path === undefined ? undefined : readConfig(context.fs, path);
  const top = file ? [readLayer(file.data, file, context)] : [];
  const overrides = Object.entries(file?.data.targets ?? {}).flatMap(([pattern, section]) =>
    file
      ? [
          {
            pattern,
            section,
            matches: matcherOf(pattern),
            layer: readLayer(section, file, context, ['targets', pattern]),
          },
        ]
      : [],
  );
  const layersFor = memoize((target: Target) => [
    ...top,
    ...overrides.filter(({ matches }) => matches(target.name)).map(({ layer }) => layer),
  ]);

  return {
    path,
    baseline: file?.data.baseline && resolve(file.directory, file.data.baseline),
    failOn: file?.data.failOn,
    chartRepositories: file?.data.chartRepositories ?? [],
    layout: {
      releases: file && path ? releasesInConfig(file, path, context.fs) : [],
      argoClusters: file?.data.argoClusters,
      targets: file ? overrides.flatMap(({ pattern, section }) => statedTarget(pattern, section, file.directory)) : [],
      isDeployed: (name) =>
        overrides.findLast(({ section, matches }) => section.deployed !== undefined && matches(name))?.section.deployed,
    },
    layersFor: (target) => (target ? layersFor(target) : top),
    unmatchedPatterns: (targets) =>
      overrides.filter(({ matches }) => !targets.some(({ name }) => matches(name))).map(({ pattern }) => pattern),
  };
}

function statedTarget(name: string, { paths }: TargetSection, directory: string): StatedTarget[] {
  const matchers = paths?.map(matcherOf);
  return matchers ? [{ name, names: (path) => matchers.some((matches) => matches(displayPath(directory, path))) }] : [];
}

function matcherOf(pattern: string): (name: string) => boolean {
  const normal = posix.normalize(pattern).replace(/(?<=.)\/$/, '');
  const glob = new Minimatch(normal, { dot: true });
  return (name) => name === normal || normal === '**' || glob.match(name);
}
