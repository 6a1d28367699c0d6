import { basename, dirname, sep } from 'node:path';
import type { EntryKind, FileSystem } from './host.ts';

/** Shows text that is not saved in place of the files at those paths. Neither they nor their folders need exist. */
export function overlay(fs: FileSystem, contents: ReadonlyMap<string, Buffer>): FileSystem {
  if (contents.size === 0) return fs;
  const added = new Map<string, EntryKind>();
  for (const file of contents.keys()) {
    for (let path = file; !fs.stat(path); path = dirname(path)) added.set(path, path === file ? 'file' : 'directory');
  }
  const realPath = (path: string): string =>
    added.has(path) ? realPath(dirname(path)) + sep + basename(path) : fs.realPath(path);
  // A link to a file shows what the file does.
  const byKey = new Map([...contents].map(([path, content]) => [fs.stat(path)?.identity ?? realPath(path), content]));
  const contentAt = (path: string) => {
    const status = contents.has(path) ? undefined : fs.stat(path);
    return status?.kind === 'file' ? byKey.get(status.identity ?? fs.realPath(path)) : contents.get(path);
  };

  return {
    ...fs,
    stat(path) {
      const content = contents.get(path);
      if (content) return { kind: 'file', size: content.length };
      return added.has(path) ? { kind: 'directory', size: 0 } : fs.stat(path);
    },
    list: (directory) => [
      ...(added.has(directory) ? [] : fs.list(directory)),
      ...[...added].flatMap(([path, kind]) => (dirname(path) === directory ? { name: basename(path), kind } : [])),
    ],
    read: (path, mostBytes) => contentAt(path) ?? fs.read(path, mostBytes),
    revision: (path) => (contentAt(path) ? undefined : fs.revision(path)),
    realPath,
  };
}
