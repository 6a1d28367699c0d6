import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import ignore from 'ignore';
import { compact, memoize, without } from '../data/collections.ts';
import type { Field } from '../data/field.ts';
import type { InputProblem } from '../data/problem.ts';
import type { Resource } from '../data/resource.ts';
import type { Gap } from '../data/target.ts';
import { textOf } from '../data/text.ts';
import { isUnresolved } from '../data/unresolved.ts';
import { nearMiss } from '../data/words.ts';
import type { Entry } from '../host/host.ts';
import { isInside } from '../source/discover.ts';
import type { SourceFile } from '../source/file.ts';
import { manifestsIn } from '../source/manifests.ts';
import { displayPath, type Workspace } from '../source/workspace.ts';
import type { Trace } from './trace.ts';

export type Reference =
  | { readonly state: 'file' | 'directory'; readonly path: string }
  | { readonly state: 'unread'; readonly reason: string };

export interface Referrer {
  readonly workspace: Workspace;
  readonly trace: Trace;
  /** Where relative paths start. */
  readonly directory: string;
}

const REMOTE =
  /^(?:[a-z][a-z+]*:(?::|\/\/)|[\w.-]+@[\w.-]+:|(?:[\w-]+\.)+(?:com|org|io|dev|net)[/:])|\?(?:ref|version)=/i;

/** Finds what a field names. A path that is missing or leads outside the repository is reported. */
export function follow(
  field: Field,
  from: Referrer,
  ifMissing: Pick<InputProblem, 'severity' | 'symptom'> = {},
): Reference {
  const { workspace, trace, directory } = from;
  const written = textOf(field) ?? '';
  const path = resolve(directory, written);
  const unread = (reason: string): Reference => {
    trace.skip(field, reason);
    return { state: 'unread', reason };
  };
  if (written === '' || written.includes('\0')) return unread('an entry that is not a path was skipped');
  const isConfined = workspace.contains(path);
  const kind = isConfined ? workspace.host.stat(path)?.kind : undefined;
  if (kind) return { state: kind === 'directory' ? kind : 'file', path };
  if (REMOTE.test(written)) return unread(`${withoutCredentials(written)} is remote and was not read`);
  if (isUnresolved(written)) return unread(`the path ${written} is not resolved`);
  const shown = displayPath(workspace.root, path);
  if (isConfined && isKeptOutOfGit(path, workspace)) return unread(`${shown} is kept out of git`);
  trace.paths.push(path);
  if (isConfined) {
    const meant = nearMiss(
      basename(path),
      entriesOf(dirname(path), workspace).map(({ name }) => name),
    );
    trace.problem(field, {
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
  return { state: 'unread', reason: `${shown} ${isConfined ? 'does not exist' : 'is outside the repository'}` };
}

export function withoutCredentials(url: string): string {
  return url.replace(/\/\/[^/]*@/, '//').replace(/\?(?!ref=[^&]*$).*/, '');
}

const ignoredBy = memoize(({ text }: SourceFile) => ignore({ allowRelativePaths: true }).add(text));

/** Ignored files and submodules are absent from a fresh clone by design. */
function isKeptOutOfGit(path: string, workspace: Workspace): boolean {
  const from = (folder: string) => relative(folder, path).replaceAll(sep, '/');
  const submodules = workspace.file(join(workspace.root, '.gitmodules')).text.matchAll(/^\s*path\s*=\s*(.+?)\s*$/gm);
  if ([...submodules].some(([, folder = '']) => isInside(path, join(workspace.root, folder)))) return true;
  return foldersAbove(path, workspace.root).some((folder) => {
    const patterns = ignoredBy(workspace.file(join(folder, '.gitignore')));
    return patterns.ignores(from(folder)) || patterns.ignores(`${from(folder)}/`);
  });
}

/** The folders that hold a path, nearest first, up to `root`. */
export function foldersAbove(path: string, root: string): string[] {
  const folders: string[] = [];
  for (let inner = path; inner !== root && isInside(inner, root); inner = dirname(inner)) folders.push(dirname(inner));
  return folders;
}

export function entriesOf(directory: string, { host }: Workspace): Entry[] {
  try {
    return host.list(directory).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}

export interface Contents {
  readonly resources: readonly Resource[];
  readonly gaps: readonly Gap[];
}

// Files for other tools that also have an apiVersion and a kind.
const NOT_APPLIED = /^(?:kustomize\.config\.k8s\.io|kind\.x-k8s\.io|k3d\.io|kubeadm\.k8s\.io|kpt\.dev|skaffold)$/;

/** The objects in a file, and a gap for each manifest in it that cannot be read. */
export function readManifests(path: string, workspace: Workspace, trace: Trace): Contents {
  const { resources, unread, problems } = manifestsIn(workspace.file(path));
  trace.paths.push(path);
  trace.problems.push(...problems);
  const gaps = unread.map(({ why, kind, name }): Gap => {
    if (why === 'template') trace.unchecked.push({ reason: 'a template was not rendered', path });
    return {
      reason: `${displayPath(workspace.host.cwd, path)} ${why === 'template' ? 'is a template' : 'could not be read'}`,
      kinds: kind ? [kind] : undefined,
      names: name ? (other) => other === name : undefined,
    };
  });
  return { resources: without(resources, ({ group }) => NOT_APPLIED.test(group)), gaps: compact(gaps) };
}

export function together(parts: readonly Contents[]): Contents {
  return { resources: parts.flatMap(({ resources }) => resources), gaps: parts.flatMap(({ gaps }) => gaps) };
}
