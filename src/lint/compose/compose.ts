import { identityOf } from '../data/resource.ts';
import type { Gap, Notes, Target } from '../data/target.ts';
import type { Unread } from '../source/faults.ts';
import { manifestsIn } from '../source/manifests.ts';
import { displayPath, type Workspace } from '../source/workspace.ts';

/** The targets that involve the selected files. */
export function composeTargets(workspace: Workspace, notes: Notes): Iterable<Target> {
  const files = workspace.files.filter(({ path }) => workspace.isSelected(path)).map(manifestsIn);
  const unread = files.flatMap((file) => file.unread);
  notes.problems.push(...files.flatMap((file) => file.problems));
  for (const { file, why } of unread) {
    if (why === 'template') notes.unchecked.push({ reason: 'a template was not rendered', path: file.path });
  }
  const byIdentity = new Map(
    files.flatMap((file) => file.resources).map((resource) => [identityOf(resource), resource]),
  );
  const gaps = unread.map((lost) => gapOf(lost, workspace));
  return [{ name: '.', directory: workspace.root, resources: [...byIdentity.values()], gaps }];
}

function gapOf({ file, kind, name }: Unread, workspace: Workspace): Gap {
  return {
    reason: `${displayPath(workspace.host.cwd, file.path)} could not be read`,
    kinds: kind ? [kind] : undefined,
    names: name ? (other) => other === name : undefined,
  };
}
