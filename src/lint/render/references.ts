import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Field } from '../core/field.ts';
import type { InputProblem } from '../core/problem.ts';
import { textOf } from '../core/text.ts';
import { isUnresolved } from '../core/unresolved.ts';
import type { SourceFile } from '../source/file.ts';
import { readGitignore } from '../source/gitignore.ts';
import { displayPath, foldersAbove, foldersFrom, isInside } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import { memoize } from '../util/collections.ts';
import { typoOf } from '../util/words.ts';
import { entriesOf } from './read.ts';
import type { Trace } from './trace.ts';

export type Reference =
  | { readonly state: 'file' | 'directory'; readonly path: string }
  | { readonly state: 'unread'; readonly reason: string; readonly isReported?: true };

export interface Referrer {
  readonly workspace: Workspace;
  readonly trace: Trace;
  /** Where relative paths start. */
  readonly directory: string;
}

/** The assumption behind a missing path in a build that no controller is known to make. */
export const NO_SCRIPT = 'no script puts it in place before the build';

const REMOTE =
  /^(?:[a-z][a-z+]*:(?::|\/\/)|[\w.-]+@[\w.-]+:|[\w.-]+:[^/]+@|(?:[\w-]+\.)+(?:com|org|io|dev|net)[/:])|\?(?:ref|version)=/i;

/** Finds what a field names. A path that is missing or leads outside the repository is reported. */
export function follow(field: Field, from: Referrer, ifMissing: Partial<InputProblem> = {}): Reference {
  const { workspace, trace, directory } = from;
  const written = textOf(field) ?? '';
  const path = resolve(directory, written);
  const unread = (reason: string): Reference => ({ state: 'unread', reason });
  if (written === '' || written.includes('\0')) {
    if (typeof field.value !== 'object' || field.value === null) {
      const message = 'nothing can be built from here: this entry names no path';
      trace.problem(field, { rule: 'missing-path', message, help: 'Name a path, or remove the entry.' });
    }
    return { state: 'unread', reason: 'an entry is not a path', isReported: true };
  }
  const isConfined = workspace.contains(path);
  const kind = isConfined ? workspace.fs.stat(path)?.kind : undefined;
  if (kind) return { state: kind === 'directory' ? kind : 'file', path };
  if (REMOTE.test(written)) return unread(`${withoutCredentials(written)} is remote and was not read`);
  if (isUnresolved(written)) return unread(`the path ${written} is not resolved`);
  const shown = displayPath(workspace.root, path);
  if (isConfined && isKeptOutOfGit(path, workspace)) return unread(`${shown} is kept out of git`);
  trace.paths.push(path);
  if (isConfined) {
    const meant = typoIn(path, field, workspace);
    trace.problem(field, {
      missingPath: meant ? undefined : path,
      rule: 'missing-path',
      message: `nothing can be built from here: ${written} does not exist`,
      symptom: `evalsymlink failure on '${shown}' : lstat ${shown}: no such file or directory`,
      help: meant ? `Did you mean ${meant}?` : 'Correct the path, commit what it names, or remove the entry.',
      ...ifMissing,
    });
  } else {
    trace.problem(field, {
      rule: 'path-outside-repository',
      message: `what ${written} holds was not checked: the path leads outside the repository`,
      help: 'Move it into the repository. Without git, run kvlint from a folder that holds both.',
    });
  }
  return {
    state: 'unread',
    reason: `${shown} ${isConfined ? 'does not exist' : 'is outside the repository'}`,
    isReported: true,
  };
}

/** What the first part of a path that does not exist is a typo for. A name that the file also uses is another thing. */
function typoIn(path: string, field: Field, workspace: Workspace): string | undefined {
  const missing = foldersFrom(path, workspace.root).findLast((each) => !workspace.fs.stat(each)) ?? path;
  const used = new Set(field.origin.document.file.text.split(/[\s/"',=[\]]+/));
  const names = entriesOf(dirname(missing), workspace).map(({ name }) => name);
  return typoOf(
    basename(missing),
    names.filter((name) => missing !== path || !used.has(name)),
  );
}

export function withoutCredentials(url: string): string {
  return url
    .replace(/(?<=^|\/\/)[^/@:]*:(?!\d*\/|:)[^@]*@(?:[^/]*@)?|(?<=\/\/)[^/]*@/, '')
    .replace(/\?(?!ref=[^&]*$).*/, '');
}

const ignoredBy = memoize(({ text }: SourceFile) => readGitignore(text));

/** Ignored files and submodules are absent from a fresh clone by design. */
function isKeptOutOfGit(path: string, workspace: Workspace): boolean {
  const submodules = workspace.file(join(workspace.root, '.gitmodules')).text.matchAll(/^\s*path\s*=\s*(.+?)\s*$/gm);
  if ([...submodules].some(([, folder = '']) => isInside(path, join(workspace.root, folder)))) return true;
  return foldersAbove(path, workspace.root).some((folder) => {
    const list = join(folder, '.gitignore');
    if (!workspace.fs.stat(list)) return false;
    const ignores = ignoredBy(workspace.file(list));
    const inner = relative(folder, path);
    return ignores(inner) || ignores(`${inner}/`);
  });
}
