import { groupBy } from '../data/collections.ts';
import type { Notes, Target } from '../data/target.ts';
import { STDIN_NAME, type Workspace } from '../source/workspace.ts';
import { noteReleasedCharts } from './charts.ts';
import { dormancy } from './dormancy.ts';
import { findSeeds, type Seed, unitsOfSeeds } from './gitops.ts';
import { Kustomize } from './kustomize/build.ts';
import { passOnNotes, type Standing } from './notes.ts';
import { rolesIn } from './roles.ts';
import { fileRoot, findRoots, type Root } from './roots.ts';
import { Selection } from './selection.ts';
import { arrange } from './targets/arrange.ts';
import { type Group, groupOf } from './targets/group.ts';
import { Realms } from './targets/realms.ts';
import { targetsOf } from './targets/targets.ts';
import type { Unit } from './targets/unit.ts';
import { pathsIn } from './trace.ts';

/** The targets that involve the selected files. */
export function composeTargets(workspace: Workspace, notes: Notes): Target[] {
  const selection = new Selection(workspace);
  const kustomize = new Kustomize(workspace);
  const realms = new Realms(workspace);
  const found = rolesIn(workspace);
  const roots = findRoots(found, workspace, kustomize);
  const related = selection.relatedAmong(roots, realms);

  // Controllers at the top of the repository may deploy a selected sample.
  const inSight = roots.filter((root) => related.has(root) || realms.of(root.directory) === workspace.root);
  const seeds = findSeeds(inSight, workspace, kustomize);
  const live = seeds.filter(({ isSwitchedOff }) => !isSwitchedOff);
  const rest = notDeployed([...related], seeds, workspace).filter(
    (root) => root.nature !== 'chart' || selection.touches(root),
  );
  const byDormancy = groupBy(rest, dormancy(live, found.leftOut, workspace));
  const unitsOf = (isDormant: boolean) => (byDormancy.get(isDormant) ?? []).flatMap((root) => root.units());

  const byRealm = groupBy([...unitsOfSeeds(live, workspace), ...unitsOf(false)], ({ directory }) =>
    realms.of(directory),
  );
  const active = [...byRealm].flatMap(([realm, units]) => arrange(units, realm));
  selection.introduceNamedFiles(active);

  const switchedOff = seeds.flatMap((seed) => (seed.isSwitchedOff ? unitsOfSeeds([seed], workspace) : []));
  const dormant = new Set([...switchedOff.map(alone), ...leftOvers(unitsOf(true))]);
  const ifSwitchedOn = { lenders: [], doubtful: active, isOneCluster: false };
  for (const group of dormant) group.scopes.push(ifSwitchedOn);

  const piped = workspace.files.filter(({ name }) => name === STDIN_NAME);
  const stdin = piped.flatMap((file) => fileRoot(file, workspace).units()).map(alone);
  const targets = targetsOf([...active, ...stdin, ...dormant], dormant, workspace);
  const involved = new Map([...targets].filter(([group, target]) => selection.involves(group, target)));

  const isManaged = live.some(({ sourceRoot }) => sourceRoot && realms.of(sourceRoot) === workspace.root);
  const standingOf = (group: Group): Standing => {
    if (dormant.has(group)) return 'dormant';
    const isAside = isManaged || group.isAlone || realms.of(group.path) !== workspace.root;
    return selection.isEverything && isAside && group.units[0]?.nature !== 'deployment' ? 'sample' : 'live';
  };
  passOnNotes([...involved.keys()], standingOf, workspace, notes);
  // Plain copies let go of the units and traces that the targets were made from.
  return [...involved.values()].map((target) => ({ ...target }));
}

const alone = (unit: Unit): Group => groupOf([unit], unit.path);

/** Files that are left over in one folder are judged together, and anything else alone. */
function leftOvers(units: readonly Unit[]): Group[] {
  const byPlace = groupBy(units, (unit) => (unit.nature === 'file' ? unit.directory : unit));
  return [...byPlace.values()].flatMap((same) => (same[0] ? arrange(same, same[0].directory) : []));
}

/** The roots that no seed speaks for, less the charts that one of them installs. */
function notDeployed(all: readonly Root[], seeds: readonly Seed[], workspace: Workspace): Root[] {
  const spokenFor = new Set(seeds.flatMap(({ paths }) => [...paths]));
  const roots = all.filter(({ path }) => !spokenFor.has(path));
  if (!roots.some(({ nature }) => nature === 'chart')) return roots;
  const others = roots.filter(({ nature }) => nature !== 'chart');
  const renderings = others.flatMap((root) => root.units()).flatMap((unit) => unit.renderings);
  for (const rendering of renderings) noteReleasedCharts(rendering, workspace);
  const used = pathsIn(renderings.map(({ trace }) => trace));
  return roots.filter(({ nature, path }) => nature !== 'chart' || !used.has(path));
}
