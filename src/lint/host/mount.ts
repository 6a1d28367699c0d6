import { join, relative, sep } from 'node:path';
import type { Host } from './host.ts';

/** Files that can stand in for a folder. Paths are relative to it, and so is the result of `realPath`. */
export type Tree = Pick<Host, 'stat' | 'list' | 'read' | 'realPath'>;

/** A host that shows `tree` in place of `folder`, but for the paths that are `kept`, and never writes. */
export function mount(host: Host, folder: string, tree: Tree, isKept: (path: string) => boolean): Host {
  const prefix = folder.endsWith(sep) ? folder : folder + sep;
  const route =
    <T>(inside: (path: string) => T, outside: (path: string) => T) =>
    (path: string) =>
      (path === folder || path.startsWith(prefix)) && !isKept(path) ? inside(path.slice(prefix.length)) : outside(path);
  const realFolder = host.realPath(folder);
  return {
    ...host,
    stat: route(tree.stat, host.stat),
    list: route(tree.list, host.list),
    read: (path, mostBytes) =>
      route(
        (inner) => tree.read(inner, mostBytes),
        (outer) => host.read(outer, mostBytes),
      )(path),
    realPath: route((path) => join(realFolder, tree.realPath(path)), host.realPath),
    write() {
      throw new Error('a base revision cannot be written to');
    },
  };
}

export function folderTree(host: Host, folder: string): Tree {
  const realFolder = host.realPath(folder);
  return {
    stat: (path) => host.stat(join(folder, path)),
    list: (path) => host.list(join(folder, path)),
    read: (path, mostBytes) => host.read(join(folder, path), mostBytes),
    realPath: (path) => relative(realFolder, host.realPath(join(folder, path))),
  };
}
