import { dirname, join, relative } from 'node:path';
import type { BaseFile } from '../core/origin.ts';
import type { FileStatus, FileSystem, Runner } from '../host/host.ts';
import { enclosingRepository, trackedThoughIgnored } from '../host/repository.ts';
import { lazy, remember } from '../util/collections.ts';
import { compareText } from '../util/words.ts';
import { namedPaths } from './arguments.ts';
import { LEADS_OUTSIDE, resolveLinks } from './confine.ts';
import { discover } from './discover.ts';
import { SourceFile } from './file.ts';
import type { FileCache } from './file-cache.ts';
import { Helm } from './helm/helm.ts';
import { commonFolder, foldersAbove, foldersFrom, insideAny, isInside } from './paths.ts';

export const STDIN_NAME = '<stdin>';

/** The status of what discovery has found. Only its size needs the disk. */
class KnownStatus implements FileStatus {
  constructor(
    readonly kind: FileStatus['kind'],
    private readonly path: string,
    private readonly fs: FileSystem,
  ) {}

  get size(): number {
    return this.fs.stat(this.path)?.size ?? 0;
  }
}

export interface WorkspaceRequest {
  readonly fs: FileSystem;
  readonly runner: Runner;
  /** Defaults to one with no archives, which remembers nothing beyond the run. */
  readonly helm?: Helm | undefined;
  /** The files of earlier runs. */
  readonly cache?: FileCache | undefined;
  /** For the base of a change: where each file really is. */
  readonly whereIs?: ((path: string) => BaseFile) | undefined;
  /** The files are those of a commit, so all are tracked. */
  readonly isCommit?: boolean | undefined;
  /** Files, folders, globs, or `-`. */
  readonly paths: readonly string[];
  /** The paths only choose the targets, and all that is wrong in those counts. */
  readonly reportsAll?: boolean | undefined;
  readonly stdin?: Buffer | string | undefined;
  /** Files that are left out altogether, unless something composes them. */
  readonly exclude?: ((path: string) => boolean) | undefined;
}

/** The files of one run. Everything in the repository is context; only what the user selected is reported on. */
export interface Workspace {
  readonly fs: FileSystem;
  readonly runner: Runner;
  readonly helm: Helm;
  /** The enclosing repository, or else the folder that holds the selection. */
  readonly root: string;
  /** Every YAML and JSON file in the files, sorted by path. */
  readonly files: readonly SourceFile[];
  /** Files in formats that may make storage and are not evaluated, such as Terraform. */
  otherFiles(): readonly SourceFile[];
  /** The files and folders that the user named, globs expanded. */
  readonly selection: readonly string[];
  isSelected(path: string): boolean;
  readonly reportsAll?: boolean | undefined;
  /** A file may then be read under more than one name. */
  readonly hasLinks: boolean;
  /** Any file, discovered or not. The same path always gives the same object. */
  file(path: string): SourceFile;
  /** Whether a path, with its links resolved, stays inside the repository. Every path that a file names must. */
  contains(path: string): boolean;
  /** Manifests and folders that composition passes over, where only an excerpt is wanted. */
  readonly skips?: (path: string) => boolean;
}

export function openWorkspace(request: WorkspaceRequest): Workspace {
  const { fs, runner, cache, whereIs } = request;
  const opened = new Map<string, SourceFile>();
  const file = (path: string) =>
    remember(opened, path, () => {
      if (isEscapingLink(path)) return SourceFile.refused(path, LEADS_OUTSIDE, whereIs?.(path));
      return cache?.open(fs, path) ?? SourceFile.on(fs, path, whereIs?.(path));
    });

  const named = request.paths.filter((path) => path !== '-').flatMap((path) => namedPaths(fs, path));
  const folders = named.filter(({ isFolder }) => isFolder).map(({ path }) => path);
  const top = commonFolder(named.map(({ path, isFolder }) => (isFolder ? path : dirname(path)))) ?? fs.cwd;
  const repository = named.length > 0 ? enclosingRepository(fs, top) : undefined;
  const root = repository ?? top;

  // Without a repository, the working directory stands in for one, so that an overlay still finds its base.
  const boundary = repository ?? (isInside(top, fs.cwd) ? fs.cwd : top);
  const realBoundary = resolveLinks(fs, boundary);
  // Discovery enters no link, so the disk need not be asked again what its finds are or where they lead.
  const unlinked = new Map<string, FileStatus['kind']>();
  const contains = (path: string) =>
    unlinked.has(path) || (isInside(path, boundary) && isInside(resolveLinks({ realPath }, path), realBoundary));
  // A link that the user names may lead anywhere.
  const isEscapingLink = (path: string) =>
    !contains(path) &&
    isInside(path, boundary) &&
    !named.some((given) => isInside(path, given.path) && !contains(given.path));
  const stat = (path: string) => {
    const kind = unlinked.get(path);
    return kind ? new KnownStatus(kind, path, fs) : fs.stat(path);
  };
  const realPath = (path: string) => (unlinked.has(path) && realBoundary === boundary ? path : fs.realPath(path));

  const paths = new Set<string>();
  const otherPaths = new Set<string>();
  let hasLinks = false;

  const tracked = lazy(() => {
    const files = repository ? trackedThoughIgnored(runner, repository) : [];
    return new Set(files.flatMap((path) => foldersFrom(path, root)));
  });
  const isTracked = (path: string) => request.isCommit === true || tracked().has(path);

  const search = (folder: string): void => {
    const { files, others, folders, links, unreadable, ...found } = discover(fs, folder, isTracked);
    hasLinks ||= found.hasLinks;
    if (isInside(folder, boundary) && resolveLinks(fs, folder) === join(realBoundary, relative(boundary, folder))) {
      for (const path of files) unlinked.set(path, 'file');
      for (const path of folders) unlinked.set(path, 'directory');
    }
    for (const path of links) unlinked.delete(path);
    for (const path of files) paths.add(path);
    for (const path of others) otherPaths.add(path);
    const escaping = links.filter((path) => !contains(path) && !named.some((given) => given.path === path));
    for (const { path, cause } of [...unreadable, ...escaping.map((path) => ({ path, cause: LEADS_OUTSIDE }))]) {
      paths.add(path);
      opened.set(path, SourceFile.refused(path, cause, whereIs?.(path)));
    }
  };
  if (repository) search(repository);
  const searched = lazy(() => new Set([...paths].flatMap((path) => foldersAbove(path, root))));
  const holdsFiles = (folder: string) => repository !== undefined && (folder === repository || searched().has(folder));
  // A folder that the user names is read even when git ignores it, as rendered output often is.
  for (const folder of folders) if (!holdsFiles(folder)) search(folder);
  for (const { path, isFolder, isMatch } of named) {
    if (!isFolder && !(isMatch && repository)) paths.add(path);
  }

  const selection = named.map(({ path }) => path);
  if (request.paths.includes('-')) {
    const path = join(fs.cwd, STDIN_NAME);
    opened.set(path, SourceFile.of(path, request.stdin ?? '', whereIs?.(path)));
    paths.add(path);
    selection.push(path);
  }

  const files = [...paths].filter((path) => !request.exclude?.(path));
  const included = new Set(files);
  const selected = new Set(selection);
  const isInFolder = insideAny(folders);
  return {
    fs: { ...fs, stat, realPath },
    runner,
    helm: request.helm ?? new Helm(runner),
    root,
    files: files.sort(compareText).map(file),
    otherFiles: lazy(() => [...otherPaths].filter((path) => !request.exclude?.(path)).map(file)),
    selection,
    isSelected: (path) => (selected.has(path) || isInFolder(path)) && (included.has(path) || !request.exclude?.(path)),
    reportsAll: request.reportsAll,
    hasLinks,
    file,
    contains,
  };
}
