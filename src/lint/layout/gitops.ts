import { dirname, sep } from 'node:path';
import { means } from '../catalog/layout.ts';
import { fieldOf } from '../core/field.ts';
import { combine } from '../core/target.ts';
import { type Delivery, deploy } from '../render/deploy.ts';
import { type ArgoCluster, isDeployer, mentionsDeployer } from '../render/deployer.ts';
import { environmentOf } from '../render/helm/standalone.ts';
import type { Kustomize } from '../render/kustomize/build.ts';
import { KUSTOMIZATION_NAMES } from '../render/kustomize/kustomization.ts';
import { Sources, sourceRootOf } from '../render/sources.ts';
import { pathsIn, type Rendering, Trace } from '../render/trace.ts';
import type { SourceFile } from '../source/file.ts';
import { manifestsIn } from '../source/manifests.ts';
import { displayPath, foldersAbove } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import { groupBy, memoize, remember, unique } from '../util/collections.ts';
import type { Dormancy } from './dormancy.ts';
import { archiveAround, segmentsOf } from './folders.ts';
import type { Root, Unit } from './roots.ts';

/** Flux or Argo CD resources that nothing else deploys, and all that follows from them. */
export interface GitOpsRoot extends Delivery {
  readonly roots: readonly Root[];
  readonly directory: string;
  /** Undefined when none of its paths is here. */
  readonly sourceRoot: string | undefined;
  /** Its own files and those that it reaches. */
  readonly paths: ReadonlySet<string>;
  dormancy?: Dormancy;
}

/** The deployers in `context` are not followed, but help to tell which paths are of this repository. */
export function findGitOpsRoots(
  roots: readonly Root[],
  workspace: Workspace,
  kustomize: Kustomize,
  argoClusters: readonly ArgoCluster[] = [],
  context: readonly SourceFile[] = [],
): GitOpsRoot[] {
  const declaring = new Set(roots.flatMap((root) => root.files()).filter(declares));
  if (declaring.size === 0) return [];
  const declared = unique([...declaring, ...context.filter(declares)]).flatMap((file) =>
    manifestsIn(file).resources.filter(isDeployer),
  );
  const sourcesAt = new Map<string, Sources>();
  const reached = new Set<string>();
  const found: GitOpsRoot[] = [];
  for (const candidate of candidatesAmong(roots, declaring, workspace.root)) {
    const own = candidate.filter(({ path }) => !reached.has(path));
    const rendering = renderingOf(own);
    const deployers = rendering.resources.filter(isDeployer);
    const directory = own[0]?.directory;
    if (!directory || deployers.length === 0) continue;
    const sourceRoot = sourceRootOf(deployers, workspace);
    const base = sourceRoot ?? workspace.root;
    const sources = remember(sourcesAt, base, () => new Sources(base, declared, workspace));
    const deployment = inOwnCluster(deploy(rendering, { workspace, kustomize, sources, argoClusters }), own);
    for (const path of deployment.reached) reached.add(path);
    const paths = new Set([...pathsIn([rendering.trace]), ...deployment.reached]);
    found.push({ ...deployment, roots: own, directory, sourceRoot, paths });
  }
  return markDormant(outermost(found, declaring), workspace);
}

const declares = memoize(({ text }: SourceFile) => mentionsDeployer(text));

/** Loose files are applied by the folder. Those nearest the top come first, as they tend to bring the others. */
function candidatesAmong(roots: readonly Root[], declaring: ReadonlySet<SourceFile>, top: string): Root[][] {
  const depthOf = ([root]: readonly Root[]) => root?.directory.split(sep).length ?? 0;
  const isCluster = ([root]: readonly Root[]) =>
    Number(segmentsOf(root?.directory ?? top, top).some((name) => means(name, 'entryPoints')));
  return [...groupBy(roots, (root) => (root.nature === 'file' ? root.directory : root)).values()]
    .filter((candidate) => candidate.some((root) => root.files().some((file) => declaring.has(file))))
    .flatMap((candidate) =>
      candidate[0] && HAS_ENVIRONMENTS.has(candidate[0].nature) ? environmentsOf(candidate[0]) : [candidate],
    )
    .sort((a, b) => isCluster(b) - isCluster(a) || depthOf(a) - depthOf(b));
}

const HAS_ENVIRONMENTS = new Set<Root['nature']>(['chart', 'installation']);

/** A chart of Applications deploys one cluster for each values file beside it. Its defaults count if they name all that they need. */
function environmentsOf(root: Root): Root[][] {
  const units = root.units().map((unit) => ({ ...unit, destination: unit.destination ?? environmentOf(unit.path) }));
  const hasNamed = units.some(({ destination }) => destination);
  const isWhole = ({ path, renderings }: Unit) =>
    path === root.path &&
    !(
      hasNamed &&
      renderings.some(({ resources }) =>
        resources.some((each) => isDeployer(each) && fieldOf(each, 'spec').isPartlyUnknown),
      )
    );
  return units
    .filter((unit) => unit.destination || isWhole(unit))
    .map((unit) => [{ ...root, path: unit.path, units: () => [unit] }]);
}

/** The cluster that a root is applied to takes the name of its environment. An installation keeps its own objects. */
function inOwnCluster(delivery: Delivery, [root]: readonly Root[]): Delivery {
  const name = root?.units()[0]?.destination;
  const clusters = new Map(delivery.clusters);
  const own = clusters.get(undefined)?.slice(root?.nature === 'installation' ? 1 : 0) ?? [];
  clusters.delete(undefined);
  return { ...delivery, clusters: new Map([...clusters, [name, [...own, ...(clusters.get(name) ?? [])]]]) };
}

function renderingOf(roots: readonly Root[]): Rendering {
  const renderings = roots.flatMap((root) => root.units()[0]?.renderings ?? []);
  const trace = new Trace();
  for (const rendering of renderings) trace.included.push(rendering.trace);
  return { ...combine(renderings), trace };
}

/** Drops the roots that a later one turned out to deploy. */
function outermost(found: readonly GitOpsRoot[], declaring: ReadonlySet<SourceFile>): GitOpsRoot[] {
  const later = new Set<string>();
  const isDeployed = (root: Root) => later.has(root.path) || !root.files().some((file) => declaring.has(file));
  return found
    .toReversed()
    .filter((gitOps) => {
      if (gitOps.roots.every(isDeployed)) return false;
      for (const path of gitOps.reached) later.add(path);
      return true;
    })
    .reverse();
}

function markDormant(found: GitOpsRoot[], { root }: Workspace): GitOpsRoot[] {
  const curated = new Set<string>();
  let isAnyLive = false;
  for (const gitOps of found.toSorted((a, b) => b.paths.size - a.paths.size)) {
    const { directory: path, sourceRoot = root } = gitOps;
    const curator = [path, ...foldersAbove(path, sourceRoot)].find((folder) => curated.has(folder));
    const archive = isAnyLive && archiveAround(path, root);
    if (curator) gitOps.dormancy = { path, reason: `the kustomization in ${displayPath(root, curator)} leaves it out` };
    else if (archive) gitOps.dormancy = { path: archive, reason: `${displayPath(root, archive)} is an archive` };
    if (gitOps.dormancy) continue;
    isAnyLive = true;
    for (const read of gitOps.paths) {
      if (KUSTOMIZATION_NAMES.some((name) => read.endsWith(sep + name))) curated.add(dirname(read));
    }
  }
  return found;
}

/** One unit for each cluster. A cluster that has a name is the same one for every root. */
export function unitsOfGitOpsRoots(found: readonly GitOpsRoot[], workspace: Workspace): Unit[] {
  const shares = found.flatMap((gitOps) =>
    [...gitOps.clusters].map(([destination, renderings]) => ({ gitOps, destination, renderings })),
  );
  const byCluster = groupBy(shares, ({ gitOps, destination }) =>
    destination ? `${gitOps.sourceRoot}\n${destination}` : gitOps,
  );
  return [...byCluster.values()].flatMap((same): Unit | [] => {
    if (!same[0]) return [];
    const { gitOps, destination } = same[0];
    const { directory, sourceRoot = workspace.root } = gitOps;
    const renderings = same.flatMap((share) => share.renderings);
    return { nature: 'deployment', path: directory, directory, renderings, sourceRoot, destination };
  });
}
