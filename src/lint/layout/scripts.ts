import { basename, dirname, extname, join, relative } from 'node:path';
import { means } from '../catalog/layout.ts';
import { entriesOf } from '../render/read.ts';
import { foldersAbove } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import { cachePer } from '../util/collections.ts';

/** Whether the repository shows how a path that a file names comes to exist: a script names it, or moves the file. */
export function isSuppliedByScript(missing: string, namer: string, workspace: Workspace): boolean {
  const around = foldersAbove(namer, workspace.root);
  const written = relative(dirname(namer), missing);
  const fromTop = relative(workspace.root, namer);
  // A bare name such as `base` is in every script.
  const name = extname(missing) ? basename(missing) : join(basename(dirname(missing)), basename(missing));
  const isBuiltAbove = around
    .slice(1)
    .some((folder) => workspace.contains(join(folder, written)) && workspace.fs.stat(join(folder, written)));
  return around
    .flatMap((folder) => scriptsAt(folder, workspace))
    .some(
      (text) => text.includes(name) || (isBuiltAbove && (text.includes(fromTop) || text.includes(basename(namer)))),
    );
}

const scripts = cachePer<Workspace, string[]>();

/** The text of the scripts in a folder, and in its folders of scripts. */
function scriptsAt(folder: string, workspace: Workspace, isAmongScripts = false): string[] {
  return scripts(workspace, `${folder}\0${isAmongScripts}`, () =>
    entriesOf(folder, workspace).flatMap(({ name, kind }) => {
      const path = join(folder, name);
      if (kind === 'directory') return means(name, 'scriptFolders') ? scriptsAt(path, workspace, true) : [];
      if (kind !== 'file') return [];
      const isScript =
        isAmongScripts ||
        means(name, 'scripts') ||
        (extname(name) ? means(extname(name), 'scriptExtensions') : workspace.file(path).text.startsWith('#!'));
      return isScript ? workspace.file(path).text : [];
    }),
  );
}
