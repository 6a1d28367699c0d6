import { resolve } from 'node:path';
import type { Analysis } from '../analysis/analyse.ts';
import type { Configuration } from '../config/configuration.ts';
import { fileOf } from '../core/origin.ts';
import type { Release } from '../core/release.ts';
import { severitiesIn } from '../core/settings.ts';
import type { Target } from '../core/target.ts';
import { type GradedDiagnostic, isAboutInput } from '../engine/grade.ts';
import { deployedName } from '../engine/identity.ts';
import type { Rule } from '../engine/rule.ts';
import type { RuleResults } from '../engine/run.ts';
import type { Claim, Cluster } from '../model/types.ts';
import { isInside } from '../source/paths.ts';
import { lazy, memoize } from '../util/collections.ts';
import type { BaselineEntry } from './baseline-file.ts';

/** As much of a run as a baseline needs. */
export interface BaselineRun {
  readonly analysis: Analysis;
  readonly configuration: Configuration;
  readonly diagnostics: readonly GradedDiagnostic[];
  readonly undecided: RuleResults['unchecked'];
  readonly base: string | undefined;
  readonly before: Analysis | undefined;
  isSelected(path: string): boolean;
}

/** Tells whether this run would have found an entry's fault, were it still there. `folder` holds the baseline. */
export function recheckedBy(
  run: BaselineRun,
  rules: readonly Rule[],
  folder: string,
): (entry: BaselineEntry) => boolean {
  const { workspace, targets, clusterOf } = run.analysis;
  const broken = lazy(() => new Set(run.diagnostics.filter(isAboutInput).map(({ at }) => fileOf(at))));
  const undecided = lazy(() => new Set(run.undecided.map(({ rule, at }) => `${rule.id} ${deployedName(at.resource)}`)));
  return (entry) => {
    const path = resolve(folder, entry.file);
    if (!run.isSelected(path)) return false;
    const stage = rules.find(({ id }) => id === entry.rule)?.stage;
    if (stage === 'update') return run.base !== undefined;
    if (!stage || !workspace.fs.stat(path)) return true;
    if ((entry.target !== '' && broken().has(path)) || undecided().has(`${entry.rule} ${entry.object}`)) return false;
    const own = targets.filter(({ name }) => name === entry.target);
    // A broken file may have kept the object out of the build.
    const mayLack = ({ target }: Cluster) => target.gaps.length > 0 && !namesIn(target).has(entry.object);
    if (entry.target !== '' && broken().size > 0 && own.map(clusterOf).every(mayLack)) return false;
    return (own.length > 0 ? own : targets)
      .map(clusterOf)
      .every(
        (cluster) =>
          severitiesIn(cluster.settings, path)[entry.rule] !== 'off' &&
          !halfSeenIn(cluster).has(entry.object) &&
          !cluster.target.releases.some((release) => mayHide(release, entry.object, path)),
      );
  };
}

const namesIn = memoize(({ resources }: Target) => new Set(resources.map(deployedName)));

function mayHide({ reading, at, directory }: Release, object: string, path: string): boolean {
  if (!reading.obstacle) return false;
  return object.startsWith(`${deployedName(at.resource)} >`) || (directory !== undefined && isInside(path, directory));
}

/** The objects whose claim or class may be in something that was not read. */
const halfSeenIn = memoize(({ workloads, claims }: Cluster): Set<string> => {
  const lacksClass = (claim: Claim | undefined) => claim?.storageClass.state === 'unknown';
  const users = workloads.filter(
    ({ field, volumes }) =>
      field.resource.hasUnknownPatch ||
      volumes.some(({ claim }) => claim?.state === 'unknown' || lacksClass(claim?.value)),
  );
  return new Set([...users, ...claims.filter(lacksClass)].map(({ field }) => deployedName(field.resource)));
});
