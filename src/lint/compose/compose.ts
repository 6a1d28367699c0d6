import { basename } from 'node:path';
import { groupBy } from '../data/collections.ts';
import type { Notes, Target } from '../data/target.ts';
import { STDIN_NAME, type Workspace } from '../source/workspace.ts';
import { noteReleasedCharts } from './charts.ts';
import { dormancy } from './dormancy.ts';
import { findSeeds, unitsOfSeeds } from './gitops.ts';
import { Kustomize } from './kustomize/build.ts';
import { passOnNotes, type Standing } from './notes.ts';
import { fileRoot, findRoots, type Root } from './roots.ts';
import { Selection } from './selection.ts';
import { survey } from './survey.ts';
import { arrange } from './targets/arrange.ts';
import { type Group, groupOf } from './targets/group.ts';
import { realmFinder } from './targets/realms.ts';
import { targetsOf } from './targets/targets.ts';
import type { Unit } from './targets/unit.ts';
import { pathsIn } from './trace.ts';

/** The targets that involve the selected files. */
export function composeTargets(workspace: Workspace, notes: Notes): Target[] {
  const selection = new Selection(workspace);
  const kustomize = new Kustomize(workspace);
  const realmOf = realmFinder(workspace.root);
  const found = survey(workspace);
  const all = findRoots(found, workspace, kustomize);
  const realms = new Set(all.filter((root) => selection.touches(root)).map(({ directory }) => realmOf(directory)));
  const isInRealm = ({ directory }: Root) => realms.has(realmOf(directory));

  // Controllers at the top of the repository may deploy a selected sample.
  const inSight = all.filter((root) => isInRealm(root) || realmOf(root.directory) === workspace.root);
  const seeds = findSeeds(inSight, workspace, kustomize);
  const live = seeds.filter(({ isSwitchedOff }) => !isSwitchedOff);
  const spokenFor = new Set(seeds.flatMap(({ paths }) => [...paths]));
  const rest = withoutUsedCharts(
    all.filter((root) => isInRealm(root) && !spokenFor.has(root.path)),
    workspace,
  ).filter((root) => root.nature !== 'chart' || selection.touches(root));
  const byDormancy = groupBy(rest, dormancy(live, found.leftOut, workspace));
  const unitsOf = (isDormant: boolean) => (byDormancy.get(isDormant) ?? []).flatMap((root) => root.units());

  const inRealms = (units: readonly Unit[]) =>
    [...groupBy(units, ({ directory }) => realmOf(directory))].flatMap(([realm, own]) => arrange(own, realm));
  const active = inRealms([...unitsOfSeeds(live, workspace), ...unitsOf(false)]);
  const switchedOff = seeds.flatMap((seed) => (seed.isSwitchedOff ? unitsOfSeeds([seed], workspace) : []));
  const dormant = [...switchedOff.map((unit) => groupOf([unit], unit.path)), ...leftOvers(unitsOf(true))];
  const elsewhere = { lenders: [], doubtful: active, isOneCluster: false };
  for (const group of dormant) group.scopes.push(elsewhere);
  selection.introduceNamedFiles(active);

  const piped = workspace.files.filter(({ path }) => basename(path) === STDIN_NAME);
  const stdin = piped.flatMap((file) => fileRoot(file, workspace).units()).map((unit) => groupOf([unit], unit.path));
  const targets = targetsOf([...active, ...stdin, ...dormant], new Set(dormant), workspace);
  const involved = new Map([...targets].filter(([group, target]) => selection.involves(group, target)));

  const isManaged = live.some(({ sourceRoot }) => sourceRoot === workspace.root);
  const standingOf = (group: Group): Standing => {
    if (involved.get(group)?.dormant) return 'dormant';
    const isAside = isManaged || group.isAlone || realmOf(group.path) !== workspace.root;
    return selection.isEverything && isAside && group.units[0]?.nature !== 'deployment' ? 'sample' : 'live';
  };
  passOnNotes([...involved.keys()], standingOf, workspace, notes);
  return [...involved.values()];
}

/** Files that are left over in one folder are judged together, and anything else alone. */
function leftOvers(units: readonly Unit[]): Group[] {
  const byPlace = groupBy(units, (unit) => (unit.nature === 'file' ? unit.directory : unit));
  return [...byPlace.values()].flatMap((same) => (same[0] ? arrange(same, same[0].directory) : []));
}

/** A chart is judged with its defaults only when nothing else installs it. */
function withoutUsedCharts(roots: readonly Root[], workspace: Workspace): readonly Root[] {
  if (!roots.some(({ nature }) => nature === 'chart')) return roots;
  const others = roots.filter(({ nature }) => nature !== 'chart');
  const renderings = others.flatMap((root) => root.units()).flatMap((unit) => unit.renderings);
  for (const rendering of renderings) noteReleasedCharts(rendering, workspace);
  const used = pathsIn(renderings.map(({ trace }) => trace));
  return roots.filter(({ nature, path }) => nature !== 'chart' || !used.has(path));
}
