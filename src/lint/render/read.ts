import { Minimatch } from 'minimatch';
import { showsStorage } from '../catalog/formats.ts';
import type { Contents, Gap } from '../core/target.ts';
import type { Entry } from '../host/host.ts';
import { manifestsIn } from '../source/manifests.ts';
import { displayPath } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import { compact } from '../util/collections.ts';
import { RENDER_FIRST, type Trace } from './trace.ts';

export function entriesOf(directory: string, { fs }: Workspace): Entry[] {
  try {
    return fs.list(directory).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}

/** The files at an absolute path, in which `*`, `**`, `?` and `[…]` are patterns, in the order of their names. */
export function filesMatching(pattern: string, workspace: Workspace): string[] {
  if (pattern.includes('\0')) return [];
  if (workspace.contains(pattern) && workspace.fs.stat(pattern)?.kind === 'file') return [pattern];
  const wanted = displayPath(workspace.root, pattern).slice(0, 1000);
  if (!/[*?[]/.test(wanted)) return [];
  const matcher = new Minimatch(wanted, { dot: true, nobrace: true, noext: true, nonegate: true, nocomment: true });
  return workspace.files.map(({ path }) => path).filter((path) => matcher.match(displayPath(workspace.root, path)));
}

// Files for other tools that also have an apiVersion and a kind.
const NOT_APPLIED = /^(?:kustomize\.config\.k8s\.io|kind\.x-k8s\.io|k3d\.io|kubeadm\.k8s\.io|kpt\.dev|skaffold)$/;

/** The objects in a file, and a gap for each manifest in it that cannot be read. */
export function readManifests(path: string, workspace: Workspace, trace: Trace): Contents {
  const file = workspace.file(path);
  const { resources, unread, problems } = manifestsIn(file);
  trace.paths.push(path);
  trace.problems.push(...problems);
  const gaps = unread.flatMap(({ why, kind, name }): Gap | [] => {
    if (why === 'template' && !showsStorage(file.text) && !kind) return [];
    if (why === 'template' && showsStorage(file.text))
      trace.unchecked.push({ reason: 'a template was not rendered', path, step: RENDER_FIRST, isStorage: true });
    if (file.isWithheld && !kind)
      trace.unchecked.push({
        reason: 'the file is locked or not checked out',
        path,
        step: 'unlock or fetch it',
        isStorage: true,
      });
    return {
      reason: `${displayPath(workspace.fs.cwd, path)} ${why === 'template' ? 'is a template' : 'could not be read'}`,
      kinds: kind ? [kind] : undefined,
      names: name ? (other) => other === name : undefined,
    };
  });
  return { resources: resources.filter(({ group }) => !NOT_APPLIED.test(group)), gaps: compact(gaps) };
}
