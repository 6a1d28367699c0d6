import { basename } from 'node:path';
import { means, wordsOf } from '../catalog/layout.ts';
import { stringAt } from '../core/json.ts';
import { isWorkloadKind } from '../core/kinds.ts';
import type { Resource } from '../core/resource.ts';
import { allTraces } from '../render/trace.ts';
import type { SourceFile } from '../source/file.ts';
import { manifestsIn } from '../source/manifests.ts';
import { displayPath, foldersAbove, foldersFrom, isInside } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import { cachePer, groupBy, lazy, remember } from '../util/collections.ts';
import { archiveAround, type Folders, foldersBelowRoot, parentNameOf } from './folders.ts';
import type { GitOpsRoot } from './gitops.ts';
import { holdsApp } from './roles.ts';
import type { Root } from './roots.ts';

/** Why something counts as not deployed. */
export interface Dormancy {
  readonly reason: string;
  /** The file or folder that the reason is about. A user who names it, or something in it, wants it judged. */
  readonly path: string;
  /** Its objects were in the cluster once, and may still be. */
  readonly isDump?: boolean;
}

/** Controllers are in charge of a folder once they deploy this share of its workloads and storage. */
const MANAGED_SHARE = 1 / 3;

/** Of the roots that no controller reaches, those that are never deployed as they stand, rather than applied by hand. */
export function dormanciesAmong(
  roots: readonly Root[],
  live: readonly GitOpsRoot[],
  leftOut: ReadonlySet<string>,
  folders: Folders,
  workspace: Workspace,
): Map<Root, Dormancy> {
  const dormancyOf = dormancyIn(live, leftOut, folders, workspace);
  const copyAt = (root: Root) => keptCopyAt(root, folders, workspace);
  // A repository that holds nothing but copies is there to be applied.
  const hasMore = live.length > 0 || roots.some((root) => !copyAt(root) && root.files().some(holdsApp));
  const dormancies = new Map<Root, Dormancy>();
  for (const root of roots) {
    const dormancy = dormancyOf(root) ?? (hasMore ? copyAt(root) : undefined);
    if (dormancy) dormancies.set(root, dormancy);
  }
  return dormancies;
}

function dormancyIn(
  live: readonly GitOpsRoot[],
  leftOut: ReadonlySet<string>,
  folders: Folders,
  workspace: Workspace,
): (root: Root) => Dormancy | undefined {
  const because = (path: string | false | undefined, reason: string): Dormancy | undefined =>
    path ? { path, reason: `${displayPath(workspace.root, path)} ${reason}` } : undefined;
  const unreached = unreachedIn(live, workspace);
  const isGitOps = live.some(({ sourceRoot }) => sourceRoot !== undefined);
  const perhapsDeployed = live.flatMap((gitOps) => gitOps.perhapsDeployed);
  const renderings = live.flatMap(({ clusters }) => [...clusters.values()].flat());
  const passedOver = new Set([...allTraces(renderings.map(({ trace }) => trace))].flatMap((trace) => trace.leftOut));

  const byFolder = new Map<string, Dormancy | undefined>();
  const ofFolder = (root: Root) => {
    const { nature, directory } = root;
    const around = foldersBelowRoot(directory, workspace.root);
    return (
      because(
        around.find((folder) => isVendored(folder, nature, workspace.root)),
        "holds another project's files",
      ) ??
      because(scaffoldAround(root, around), 'is a scaffold, to be copied elsewhere') ??
      because(isGitOps && archiveAround(directory, workspace.root), 'is an archive')
    );
  };

  return (root) => {
    const { nature, path, directory } = root;
    if (leftOut.has(path)) return because(path, 'is left out by the kustomization beside it');
    if (passedOver.has(path)) return because(path, 'is passed over by Flux or Argo CD');
    if (perhapsDeployed.some((folder) => isInside(path, folder))) return undefined;
    return (
      because(folders.unnamedTests(directory), 'holds the inputs of tests') ??
      because(nature === 'file' && folders.isTestInput(path) && path, 'is the input of a test') ??
      remember(byFolder, `${nature} ${directory}`, () => ofFolder(root)) ??
      because(isGitOps && unreached(path), 'lies among apps that Flux or Argo CD deploy, and they do not reach it')
    );
  };
}

/** Copied manifests may be applied as they are, but not a chart's defaults, or a Go module such as vendor/k8s.io. */
function isVendored(folder: string, nature: Root['nature'], root: string): boolean {
  const isModule = /^[\w-]+\.\w+$/.test(basename(folder));
  return means(parentNameOf(folder, root), 'vendored') && (nature === 'chart' || isModule);
}

function scaffoldAround(root: Root, around: readonly string[]): string | undefined {
  const scaffold = around.findLast(
    (folder) => means(basename(folder), 'scaffolds') || /\{\{.+\}\}/.test(basename(folder)),
  );
  if (scaffold || root.nature === 'file' || root.nature === 'chart') return scaffold;
  if (!around.some((folder) => means(basename(folder), 'templates'))) return undefined;
  const traces = allTraces(root.units().flatMap(({ renderings }) => renderings.map(({ trace }) => trace)));
  const isBroken = [...traces].some(({ problems }) => problems.some(({ rule }) => rule === 'missing-path'));
  return isBroken ? root.directory : undefined;
}

/** A copy of what is, was or could be deployed. */
function keptCopyAt({ nature, path, directory }: Root, folders: Folders, workspace: Workspace): Dormancy | undefined {
  const ofFolder = keptFolders(workspace, directory, () => keptFolderAround(directory, folders, workspace));
  if (ofFolder || nature !== 'file') return ofFolder;
  const file = workspace.file(path);
  const words = wordsOf(file.name.replace(/\.\w+$/, ''));
  const mark = words.length > 1 ? words.at(-1) : undefined;
  if (mark && means(mark, 'copies') && !isAbout(mark, file))
    return { path, reason: `${displayPath(workspace.root, path)} is an old copy` };
  return isDump(file)
    ? { path, reason: `${displayPath(workspace.root, path)} was saved from a cluster`, isDump: true }
    : undefined;
}

const keptFolders = cachePer<Workspace, Dormancy | undefined>();

function keptFolderAround(directory: string, folders: Folders, workspace: Workspace): Dormancy | undefined {
  // Where all is applied by hand, `archive` may well be in use, but `_archive` was put aside.
  const holdsCopies = (name: string) => means(name, 'backups') || (/^[_.]/.test(name) && means(name, 'archives'));
  const documentation = folders.documentation(directory);
  const path =
    documentation ?? foldersBelowRoot(directory, workspace.root).findLast((each) => holdsCopies(basename(each)));
  if (!path || isApp(path, workspace)) return undefined;
  return {
    path,
    reason: `${displayPath(workspace.root, path)} ${documentation ? 'is documentation' : 'holds old copies'}`,
  };
}

const apps = cachePer<Workspace, boolean>();

function isApp(folder: string, workspace: Workspace): boolean {
  const holdsIt = (file: SourceFile) => isInside(file.path, folder) && isAbout(basename(folder), file);
  return apps(workspace, folder, () => workspace.files.some(holdsIt));
}

/** An app named `docs`, or the job that takes backups, has the word in the names of its objects. */
function isAbout(word: string, { text }: SourceFile): boolean {
  const stem = word.toLowerCase().replace(/[^a-z]|s$/g, '');
  const inName = new RegExp(`\\bname(?:space)?"?: *["']?(?:[\\w.-]{0,63}[-_.])?${stem}s?\\b`, 'i');
  return inName.test(text) || (stem === 'backup' && /^kind: +(?:Cron)?Job/m.test(text));
}

/**
 * What `kubectl get` saved, as a backup or for a bug report. Nodes describe the cluster, and whoever
 * trims the status from a workload means to apply it.
 */
function isDump(file: SourceFile): boolean {
  if (!file.text.includes('resourceVersion')) return false;
  const { resources } = manifestsIn(file);
  const wasSaved = ({ kind, value }: Resource) =>
    kind !== 'Node' && stringAt(value, 'metadata', 'uid') && (value.status !== undefined || !isWorkloadKind(kind));
  return resources.length > 0 && resources.every(wasSaved);
}

/** For a path in a folder that controllers are in charge of: the outermost place of which they deploy nothing. */
function unreachedIn(live: readonly GitOpsRoot[], workspace: Workspace): (path: string) => string | undefined {
  const tops = new Set(live.flatMap(({ sourceRoot }) => sourceRoot ?? []));
  const shares = lazy(() => {
    const deployed = new Set(live.flatMap(({ reached }) => [...reached]));
    const counts = new Map<string, { all: number; deployed: number }>();
    for (const [directory, files] of groupBy(workspace.files.filter(holdsApp), (file) => file.directory)) {
      const folders = foldersFrom(directory, workspace.root);
      const isWhole = folders.some((folder) => deployed.has(folder));
      const own = isWhole ? files : files.filter(({ path }) => deployed.has(path));
      for (const folder of folders) {
        const count = remember(counts, folder, () => ({ all: 0, deployed: 0 }));
        count.all += files.length;
        count.deployed += own.length;
      }
    }
    return counts;
  });
  const shareOf = (folder: string) => {
    const { all = 1, deployed = 0 } = shares().get(folder) ?? {};
    return deployed / all;
  };

  return (path) => {
    const around = foldersAbove(path, workspace.root);
    const within = around.slice(
      0,
      Math.max(
        0,
        around.findIndex((folder) => tops.has(folder)),
      ),
    );
    if (within.some((folder) => means(basename(folder), 'appliedByHand'))) return undefined;
    if (!within.some((folder) => shareOf(folder) >= MANAGED_SHARE)) return undefined;
    return within.findLast((folder) => shareOf(folder) === 0) ?? path;
  };
}
