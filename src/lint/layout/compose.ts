import type { InputProblem } from '../core/problem.ts';
import type { Target } from '../core/target.ts';
import { traceLocalCharts } from '../render/helm/declared.ts';
import { Kustomize } from '../render/kustomize/build.ts';
import { pathsIn } from '../render/trace.ts';
import { commonFolder, isInside } from '../source/paths.ts';
import { STDIN_NAME, type Workspace } from '../source/workspace.ts';
import { groupBy } from '../util/collections.ts';
import { type Dormancy, dormanciesAmong } from './dormancy.ts';
import { Folders } from './folders.ts';
import { findGitOpsRoots, type GitOpsRoot, unitsOfGitOpsRoots } from './gitops.ts';
import { INSTALLERS, joinInstallations } from './installers.ts';
import { problemsIn } from './problems.ts';
import { rolesIn } from './roles.ts';
import { fileRoot, findRoots, type Root, type Unit } from './roots.ts';
import { Selection } from './selection.ts';
import { rootsOfStated, type StatedLayout } from './stated.ts';
import { arrange } from './targets/arrange.ts';
import { type Group, groupOf, tracesOf } from './targets/group.ts';
import { targetsOf } from './targets/targets.ts';

/** What is known of the layout from elsewhere. */
export interface LayoutFacts {
  readonly stated?: StatedLayout | undefined;
  /** Folders that hold the node configuration of a cluster beside its manifests. */
  readonly clusterFolders?: readonly string[] | undefined;
}

export interface Composition {
  /** Those that involve the selected files. */
  readonly targets: readonly Target[];
  /** What each target was made from, in their order. */
  readonly groups: readonly Group[];
  readonly problems: readonly InputProblem[];
  /** The files that were read, and the folders of charts. */
  readonly paths: ReadonlySet<string>;
}

export function composeTargets(workspace: Workspace, { stated, clusterFolders = [] }: LayoutFacts = {}): Composition {
  const selection = new Selection(workspace);
  const kustomize = new Kustomize(workspace);
  const folders = new Folders(workspace);
  const roles = rolesIn(workspace, folders);
  const all = [
    ...INSTALLERS.flatMap((read) => read(workspace, kustomize, stated)),
    ...findRoots(roles, workspace, kustomize),
  ];

  const statements = (stated?.targets ?? []).map((target) => {
    const own = rootsOfStated(target, all, roles, workspace, kustomize);
    return { name: target.name, roots: own, gitOps: findGitOpsRoots(own, workspace, kustomize, stated?.argoClusters) };
  });
  const told = statements.flatMap(({ name, roots, gitOps }) => statedGroup(name, roots, gitOps, workspace));
  const taken = pathsIn(told.flatMap(tracesOf));
  const roots = all.filter(({ path }) => !taken.has(path));
  const related = selection.relatedAmong(roots, folders);
  const isAtTop = (folder: string) => folders.isolated(folder) === workspace.root;

  // Controllers at the top of the repository may deploy a selected sample.
  const visible = roots.filter(
    (root) => (related.has(root) || isAtTop(root.directory)) && !folders.unnamedTests(root.directory),
  );
  const gitOps = findGitOpsRoots(visible, workspace, kustomize, stated?.argoClusters);
  const live = gitOps.filter(({ dormancy }) => !dormancy);
  const rest = unclaimed([...related], gitOps, workspace).filter(
    (root) => root.nature !== 'chart' || selection.touches(root),
  );
  const controllers = [...live, ...statements.flatMap((each) => each.gitOps)];
  const dormancies = dormanciesAmong(rest, controllers, roles.leftOut, folders, workspace);

  const byHand = rest.filter((root) => !dormancies.has(root)).flatMap((root) => root.units());
  const active = arrangeByPlace([...unitsOfGitOpsRoots(live, workspace), ...byHand], folders, clusterFolders);
  const dormant = [
    ...gitOps.flatMap((root) => switchedOff(root, workspace)),
    ...leftOvers(dormancies, folders, selection),
  ];
  selection.introduceNamedFiles([...active, ...dormant]);
  mayRelyOn(
    active,
    dormant.filter(({ dormancy }) => dormancy?.isDump),
  );
  mayRelyOn(
    dormant.filter(({ path }) => !folders.tests(path)),
    [...told, ...active],
  );

  const piped = workspace.files.filter(({ name }) => name === STDIN_NAME);
  const stdin = piped.flatMap((file) => fileRoot(file, workspace).units()).map((unit) => alone(unit));
  for (const group of stdin) group.reason = 'it is standard input';
  const targets = targetsOf([...told, ...active, ...stdin, ...dormant], { workspace, folders, selection, stated });
  const involved = new Map([...targets].filter(([group, target]) => selection.involves(group, target)));

  const groups = [...involved.keys()];
  const builtFromGit = new Set(controllers.flatMap(({ reached }) => [...reached]));
  return {
    // Plain copies let go of the units and traces that the targets were made from.
    targets: [...involved.values()].map((target) => ({ ...target })),
    groups,
    problems: problemsIn(groups, selection, builtFromGit, workspace),
    paths: pathsIn(groups.flatMap(tracesOf)),
  };
}

const alone = (unit: Unit, dormancy?: Dormancy): Group => ({ ...groupOf([unit], unit.path), dormancy });

function arrangeByPlace(all: readonly Unit[], folders: Folders, clusterFolders: readonly string[]): Group[] {
  return [...groupBy(all, ({ directory }) => folders.isolated(directory))].flatMap(([top, units]) => {
    // Controllers say for themselves what goes to which cluster.
    const isApart = (folder: string) =>
      units.some(({ directory }) => !isInside(directory, folder)) &&
      !units.some(({ nature, directory }) => nature === 'deployment' && isInside(directory, folder));
    return arrange(joinInstallations(units), top, folders.root, clusterFolders.filter(isApart));
  });
}

/** All that its roots hold or deploy is one cluster's. Of a chart, only the defaults. */
function statedGroup(
  statedName: string,
  roots: readonly Root[],
  gitOps: readonly GitOpsRoot[],
  workspace: Workspace,
): Group[] {
  const units = [
    ...unitsOfGitOpsRoots(gitOps, workspace),
    ...unclaimed(roots, gitOps, workspace).flatMap((root) =>
      root.units().slice(0, root.nature === 'chart' ? 1 : undefined),
    ),
  ];
  const folder = commonFolder(units.map(({ directory }) => directory));
  return folder ? [{ ...groupOf(units, folder), statedName }] : [];
}

function switchedOff(root: GitOpsRoot, workspace: Workspace): Group[] {
  return root.dormancy ? unitsOfGitOpsRoots([root], workspace).map((unit) => alone(unit, root.dormancy)) : [];
}

/** What is left over in one folder, or in one test, is judged together. */
function leftOvers(dormancies: ReadonlyMap<Root, Dormancy>, folders: Folders, selection: Selection): Group[] {
  const ofUnit = new Map<Unit, Dormancy>();
  for (const [root, dormancy] of dormancies) for (const unit of root.units()) ofUnit.set(unit, dormancy);
  const placeOf = (unit: Unit) =>
    folders.tests(unit.directory) ? folders.isolated(unit.directory) : unit.nature === 'file' ? unit.directory : unit;
  return [...groupBy(ofUnit.keys(), placeOf)].flatMap(([place, units]) =>
    arrange(units, typeof place === 'string' ? place : place.directory, folders.root).map((group) => {
      const own = group.units.flatMap((unit) => ofUnit.get(unit) ?? []);
      group.dormancy = own.find(({ path }) => selection.names(path)) ?? own[0];
      return group;
    }),
  );
}

/** What the groups refer to and lack is unknown if one of the others has it. */
function mayRelyOn(groups: readonly Group[], doubtful: readonly Group[]): void {
  const scope = { providers: [], doubtful, isOneCluster: false };
  for (const group of doubtful.length > 0 ? groups : []) group.scopes.push(scope);
}

/** The roots that no controller or installer speaks for, less the charts that one of them installs. */
function unclaimed(all: readonly Root[], gitOps: readonly GitOpsRoot[], workspace: Workspace): Root[] {
  const renderingsOf = (roots: readonly Root[]) =>
    roots.flatMap((root) => root.units()).flatMap((unit) => unit.renderings);
  const deployed = new Set(gitOps.flatMap(({ paths }) => [...paths]));
  const installed = pathsIn(
    renderingsOf(all.filter(({ nature }) => nature === 'installation')).map(({ trace }) => trace),
  );
  const roots = all.filter(
    ({ nature, path }) => nature === 'installation' || !(deployed.has(path) || installed.has(path)),
  );
  if (!roots.some(({ nature }) => nature === 'chart')) return roots;
  const renderings = renderingsOf(roots.filter(({ nature }) => nature !== 'chart'));
  for (const rendering of renderings) traceLocalCharts(rendering, workspace);
  const used = pathsIn(renderings.map(({ trace }) => trace));
  return roots.filter(({ nature, path }) => nature !== 'chart' || !used.has(path));
}
