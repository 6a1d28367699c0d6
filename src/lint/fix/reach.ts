import { dirname, join } from 'node:path';
import type { FileSystem } from '../host/host.ts';
import { isRepository } from '../host/repository.ts';
import { KUSTOMIZATION_NAMES } from '../render/kustomize/kustomization.ts';
import { entriesOf } from '../render/read.ts';
import { commonFolder } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';

/** As in `overlays/eu/prod`. The folder around a base may be anyone's home, so it is not searched whole. */
const OVERLAY_DEPTH = 3;

/** Paths that select every target which reads one of the files. */
export function reachOf(files: readonly string[], fs: FileSystem, workspace: Workspace): string[] {
  const { root, hasLinks } = workspace;
  if (isRepository(fs, root)) return hasLinks || files.some((path) => fs.stat(path)?.identity) ? [root] : [...files];
  const top = commonFolder([root, ...files.map(dirname)]) ?? root;
  const isBase = KUSTOMIZATION_NAMES.some((name) => fs.stat(join(top, name)));
  const overlaysIn = (folder: string, depth: number): string[] =>
    entriesOf(folder, workspace).flatMap(({ name, kind }) => {
      const path = join(folder, name);
      if (kind === 'directory') return depth > 0 && path !== top && name[0] !== '.' ? overlaysIn(path, depth - 1) : [];
      return KUSTOMIZATION_NAMES.includes(name) && workspace.file(path).text.includes('..') ? folder : [];
    });
  return [top, ...(isBase && workspace.contains(dirname(top)) ? overlaysIn(dirname(top), OVERLAY_DEPTH) : [])];
}
