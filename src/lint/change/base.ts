import type { Analysis } from '../analysis/analyse.ts';
import { foreignFormatOf } from '../catalog/formats.ts';
import { fileOf } from '../core/origin.ts';
import type { InputProblem, Unchecked } from '../core/problem.ts';
import { identityOf } from '../core/resource.ts';
import type { Target } from '../core/target.ts';
import { archiveAround, Folders } from '../layout/folders.ts';
import type { Cluster } from '../model/types.ts';
import { displayPath } from '../source/paths.ts';
import { lazy, uniqueBy } from '../util/collections.ts';
import type { Change } from './change.ts';
import { changeOf } from './compare.ts';
import type { EditedFile, EditedFiles } from './edited-files.ts';
import type { Past } from './match.ts';
import { ReadLines } from './read-lines.ts';
import { TargetMatcher } from './target-matcher.ts';
import { unreadEdits } from './unread-edits.ts';

export interface Subject {
  readonly cluster: Cluster;
  readonly change: Change | undefined;
}

export interface Base {
  readonly before: Analysis;
  readonly files: EditedFiles;
  /** True of deleted files too. */
  isSelected(path: string): boolean;
}

/**
 * Pairs each cluster with its state in the base revision or the snapshot, where there is one. `allTargets` gives those
 * of the whole repository: an object that left the selected files may have moved to others.
 */
export function* withChanges(
  head: Analysis,
  base: Base | undefined,
  allTargets: () => readonly Target[],
): Iterable<Subject> {
  if (!base) {
    for (const cluster of head.clusters()) yield { cluster, change: changeOf(cluster, undefined) };
    return;
  }
  const { before, files, isSelected } = base;
  const matcher = new TargetMatcher(before.targets, head.targets, allTargets);
  const { workspace } = head;
  const pastOf = (target: Target, old: Target): Past => ({
    cluster: () => before.clusterOf(old),
    files,
    moveOf: (resource) => matcher.moveOf(resource, target),
    anywhere: (resource) => matcher.anywhere(resource),
    breaksInput: () => faultsIn(head).length > faultsIn(before).length,
  });
  const subjectOf = (target: Target, [closest, ...others]: readonly Target[]): Subject => {
    const cluster = head.clusterOf(target);
    return { cluster, change: changeOf(cluster, closest && pastOf(target, merged(closest, others))) };
  };

  for (const target of head.targets) yield subjectOf(target, matcher.ancestorsOf(target));
  // What a removed target held is removed from a cluster that now receives nothing.
  for (const old of matcher.removed) {
    const declared = [...old.resources, ...old.releases.map(({ at }) => at)];
    if (!declared.some((each) => isSelected(fileOf(each)))) continue;
    yield subjectOf({ ...old, resources: [], releases: [], unchecked: [], gaps: gapsOfFaults(head, before) }, [old]);
  }
  const { owners, unjudged } = unreadEdits(editsInUse(head, base), {
    root: workspace.root,
    base: new ReadLines(lazy(() => deployedIn(before))),
    head: new ReadLines(lazy(() => deployedIn(head))),
  });
  if (owners.length + unjudged.length > 0) {
    const nothing = { name: '.', directory: workspace.root, resources: [], releases: [], unchecked: [], gaps: [] };
    const { cluster, change } = subjectOf(nothing, [nothing]);
    yield { cluster, change: change && { ...change, owners: () => owners, unjudged: () => unjudged } };
  }
}

/** The edited files that could not be read as they were. */
export function faultsOfBase({ workspace }: Analysis, before: Analysis): Unchecked[] {
  return before.problems
    .filter(({ file }) => file.base && file.text !== workspace.file(file.path).text)
    .map(({ file }) => ({ reason: 'a file of the base has a fault, so changes to it may go unseen', path: file.path }));
}

/** That nothing deploys a target is a guess, so an edit to one still counts as unread. */
function deployedIn({ targets, clusterOf }: Analysis): Cluster[] {
  return targets.filter(({ dormant, isNamed }) => !dormant || isNamed).map(clusterOf);
}

function faultsIn({ problems }: Analysis): InputProblem[] {
  return problems.filter(({ severity = 'error', isNeverBuilt }) => severity === 'error' && !isNeverBuilt);
}

/** A file that no longer parses takes its target with it, and has a finding of its own. */
function gapsOfFaults(head: Analysis, before: Analysis): Target['gaps'] {
  const known = new Set(faultsIn(before).map(({ file }) => file.path));
  const fault = faultsIn(head).find(({ file }) => !known.has(file.path));
  return fault ? [{ reason: `${displayPath(head.workspace.fs.cwd, fault.file.path)} has a fault` }] : [];
}

/** The selected files that change, in any format that shows signs of storage, but for samples, archives and broken ones. */
function editsInUse(head: Analysis, { before, files, isSelected }: Base): EditedFile[] {
  const { workspace } = head;
  const { root } = workspace;
  const folders = new Folders(workspace);
  const broken = new Set(faultsIn(head).map(({ file }) => file.path));
  const foreign = [...workspace.otherFiles(), ...before.workspace.otherFiles()].filter(({ name, text }) =>
    foreignFormatOf(name, text),
  );
  const templates = deployedIn(head)
    .flatMap(({ target }) => target.unchecked)
    .flatMap(({ path, isStorage }) => (isStorage && path) || []);
  const unread = [...foreign.map(({ path }) => path), ...templates].flatMap((path) => files.at(path) ?? []);
  return uniqueBy([...files.all(), ...unread], ({ after }) => after.path).filter(
    ({ after: { path, directory } }) =>
      isSelected(path) && !broken.has(path) && folders.isolated(directory) === root && !archiveAround(directory, root),
  );
}

function merged(closest: Target, others: readonly Target[]): Target {
  if (others.length === 0) return closest;
  const all = [...others.toReversed(), closest];
  const resources = new Map(all.flatMap((target) => target.resources).map((each) => [identityOf(each), each]));
  return {
    ...closest,
    resources: [...resources.values()],
    gaps: all.flatMap(({ gaps }) => gaps),
    releases: all.flatMap(({ releases }) => releases),
  };
}
