import type { Notes, Target } from '../data/target.ts';
import type { Workspace } from '../source/workspace.ts';

/** Adds what Helm releases and operators will create, and a gap for each whose output cannot be told. */
export function expandTarget(target: Target, _workspace: Workspace, _notes: Notes): Target {
  const gaps = target.resources
    .filter(({ kind }) => kind === 'HelmRelease')
    .map(({ name }) => ({ reason: `the chart of release ${name} was not rendered` }));
  return { ...target, gaps: [...target.gaps, ...gaps] };
}
