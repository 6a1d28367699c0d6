import { basename, dirname } from 'node:path';
import { means } from '../catalog/layout.ts';
import { findPlatform } from '../catalog/platforms.ts';
import { fileOf } from '../core/origin.ts';
import type { Target } from '../core/target.ts';
import { segmentsOf } from '../layout/folders.ts';
import {
  homeOf,
  isOfAnotherCluster,
  isSampleFolder,
  isToolingName,
  type Placement,
  placementOf,
} from '../layout/node-config.ts';
import { commonFolder, isInside } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import { memoize } from '../util/collections.ts';
import { setupsIn } from './discover.ts';
import { mayDescribe, type NodeSetup } from './setup.ts';

interface Named {
  readonly setup: NodeSetup;
  /** The folders that say whose it is, such as `prod` in talos/prod. */
  readonly folderNames: readonly string[];
}

type Placed = Named & Placement;

const placements = memoize((workspace: Workspace): Placed[] =>
  setupsIn(workspace).map((setup) => ({ setup, ...placementOf(fileOf(setup.field.resource), workspace) })),
);

/** The folders that keep a real cluster's node configuration together with manifests. */
export function clusterFoldersIn(workspace: Workspace): string[] {
  return placements(workspace)
    .filter(({ setup, isSample, isSelfContained }) => !isSample && !isSelfContained && !isThrowaway(setup))
    .map(({ scope }) => scope);
}

/** Many repositories keep a cluster for tests, which says nothing of where the manifests are deployed. */
const isThrowaway = ({ platform }: NodeSetup) => findPlatform(platform)?.cloud === 'none';

/**
 * The node configuration that lies with a target: several `setups` when the files do not tell which, and the `nearest`
 * even if it may be another cluster's. `platform` is what is known from elsewhere.
 */
export function attributeSetups(target: Target, workspace: Workspace, platform: string | undefined) {
  const all = placements(workspace).filter(({ setup }) => mayDescribe(setup, platform));
  if (all.length === 0) return { setups: [] };
  const files = new Set(target.resources.filter(({ source }) => source !== 'snapshot').map(fileOf));
  for (const { setup, isSelfContained } of all) if (!isSelfContained) files.delete(fileOf(setup.field.resource));
  const folder = folderOf(target, files);
  const isOnly = all.filter(({ isSample }) => !isSample).length === 1;

  const covers = ({ setup, scope, isSample, isSelfContained }: Placed): boolean => {
    if (isSelfContained && !files.has(fileOf(setup.field.resource))) return false;
    // The other folders of examples/ are other examples.
    if (isInside(folder, scope))
      return folder === scope || scope === workspace.root || !isSampleFolder(scope, workspace.root);
    return isOnly && !isSample && isInside(scope, folder) && [...files].some((file) => isInside(file, scope));
  };
  const around = all.filter((placed) => covers(placed) && (platform || isPlausible(placed, folder)));
  const depth = Math.max(...around.map(({ scope }) => scope.length));
  const nearest = around.filter(({ scope }) => scope.length === depth);
  const named = bestNamed(nearest, segmentsOf(folder, workspace.root));
  const chosen =
    named.length > 0 ? named : nearest.filter((placed) => !belongsElsewhere(placed, folder, workspace, isOnly));
  return { setups: chosen.map(({ setup }) => setup), nearest: nearest.find(({ isSample }) => !isSample)?.setup };
}

/** A target of loose files is where those files are. */
function folderOf({ directory }: Target, files: ReadonlySet<string>): string {
  const common = commonFolder([...files].map((file) => dirname(file)));
  return common !== undefined && isInside(common, directory) ? common : directory;
}

function isPlausible({ setup, scope }: Placed, folder: string): boolean {
  if (isThrowaway(setup)) return scope === folder;
  return !segmentsOf(folder, scope).some((name) => findPlatform(name) && !setup.platform?.startsWith(name));
}

function namesOf({ setup, folderNames }: Named): string[] {
  const stem = basename(fileOf(setup.field.resource)).split('.')[0] ?? '';
  return [...folderNames, setup.clusterName ?? '', stem].filter((name) => name && !isToolingName(name));
}

/** Those whose name is in the target's path, whole or else as a word of a longer name. */
function bestNamed(candidates: readonly Named[], segments: readonly string[]): readonly Named[] {
  const hasWord = (text: string, word: string) => `-${text.replace(/[_.]/g, '-')}-`.includes(`-${word}-`);
  const variant = segments.filter((_, index) => means(segments[index - 1] ?? '', 'environmentHolders'));
  const exact = candidates.filter((placed) => namesOf(placed).some((name) => segments.includes(name)));
  if (exact.length > 0) return exact;
  return candidates.filter((placed) =>
    namesOf(placed).some((name) => variant.some((each) => hasWord(name, each) || hasWord(each, name))),
  );
}

/** For configuration whose name is not in the target's path. */
function belongsElsewhere(placed: Placed, folder: string, workspace: Workspace, isOnly: boolean): boolean {
  if (placed.folderNames.length > 0 && (placed.isSample || (!isOnly && folder !== placed.scope))) return true;
  return isOfAnotherCluster(folder, placed.scope, namesOf(placed), workspace);
}

/** Among the setups that the user named, those that bear the target's name, or else all. */
export function chooseNamed(setups: readonly NodeSetup[], target: Target, { root }: Workspace): readonly NodeSetup[] {
  const candidates = setups.map((setup) => ({
    setup,
    folderNames: segmentsOf(homeOf(fileOf(setup.field.resource), root), root).slice(-1),
  }));
  const named = bestNamed(candidates, segmentsOf(target.directory, root));
  return named.length > 0 ? named.map(({ setup }) => setup) : setups;
}
