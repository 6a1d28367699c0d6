import { dirname, join, resolve } from 'node:path';
import { unique } from '../data/collections.ts';
import { UsageError } from '../data/problem.ts';
import { listOf } from '../data/words.ts';
import type { Host } from '../host/host.ts';
import { displayPath } from '../source/workspace.ts';

export const CONFIG_NAMES = ['.kvlint.yaml', '.kvlint.yml'] as const;

/** The nearest config file at or above the paths, within their repository. */
export function findConfig(host: Host, paths: readonly string[]): string | undefined {
  const nearest = new Map<string, string | undefined>();
  const search = (folder: string): string | undefined => {
    if (!nearest.has(folder)) {
      const own = CONFIG_NAMES.map((name) => join(folder, name)).find((path) => host.stat(path));
      const isTop = dirname(folder) === folder || host.stat(join(folder, '.git')) !== undefined;
      nearest.set(folder, own ?? (isTop ? undefined : search(dirname(folder))));
    }
    return nearest.get(folder);
  };
  const folderOf = (path: string) => (host.stat(path)?.kind === 'directory' ? path : dirname(path));
  const found = unique(paths.flatMap((path) => search(folderOf(resolve(host.cwd, path))) ?? [])).sort();
  if (found.length > 1) {
    const names = listOf(found.map((path) => displayPath(host.cwd, path)));
    throw new UsageError(`the paths fall under ${names}: lint them in separate runs, or choose one with --config`);
  }
  return found[0];
}
