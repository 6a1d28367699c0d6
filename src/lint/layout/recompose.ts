import type { Target } from '../core/target.ts';
import { Kustomize } from '../render/kustomize/build.ts';
import type { SourceFile } from '../source/file.ts';
import type { Workspace } from '../source/workspace.ts';
import { memoize } from '../util/collections.ts';
import { Folders } from './folders.ts';
import { findGitOpsRoots, unitsOfGitOpsRoots } from './gitops.ts';
import { INSTALLERS } from './installers.ts';
import { problemsIn } from './problems.ts';
import { rolesIn } from './roles.ts';
import { findRoots, type Root, type Unit } from './roots.ts';
import { Selection } from './selection.ts';
import { rootsOfStated, type StatedLayout } from './stated.ts';
import type { Group } from './targets/group.ts';

/** What stays the same of a unit when some of its files change, or are skipped. */
const keyOf = ({ nature, path, destination }: Unit) => `${nature} ${destination ?? path}`;

/**
 * Builds the units of some groups anew, from the roots among `files`. Nothing is guessed again: each group keeps its
 * units, and stays as deployed as it was.
 */
export function recompose(
  groups: ReadonlyMap<Target, Group>,
  files: readonly SourceFile[],
  workspace: Workspace,
  stated: StatedLayout,
) {
  const narrow = { ...workspace, files };
  const kustomize = new Kustomize(workspace);
  const roles = rolesIn(narrow, new Folders(narrow));
  const all = [
    ...INSTALLERS.flatMap((read) => read(narrow, kustomize, stated)),
    ...findRoots(roles, workspace, kustomize),
  ];
  const builtFromGit = new Set<string>();
  const deployments = memoize((roots: readonly Root[]) => {
    const gitOps = findGitOpsRoots(roots, workspace, kustomize, stated.argoClusters, workspace.files);
    for (const path of gitOps.flatMap(({ reached }) => [...reached])) builtFromGit.add(path);
    return unitsOfGitOpsRoots(gitOps, workspace);
  });

  const again = (group: Group): Group => {
    const told = stated.targets.find(({ name }) => name === group.statedName);
    const roots = told ? rootsOfStated(told, all, roles, narrow, kustomize) : all;
    const natures = new Set(group.units.map(({ nature }) => nature));
    const keys = new Set(group.units.map(keyOf));
    const units = [
      ...(natures.has('deployment') ? deployments(roots) : []),
      ...roots.filter(({ nature }) => natures.has(nature)).flatMap((root) => root.units()),
    ];
    return { ...group, units: units.filter((unit) => keys.has(keyOf(unit))) };
  };
  const fresh = new Map([...groups].map(([target, group]) => [target, again(group)]));
  return {
    groups: fresh,
    problems: problemsIn([...fresh.values()], new Selection(workspace), builtFromGit, workspace),
  };
}
