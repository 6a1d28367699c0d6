import type { Resource } from '../../data/resource.ts';
import type { Gap, Notes } from '../../data/target.ts';
import type { Workspace } from '../../source/workspace.ts';
import { type ChartRequest, releaseOf } from './release.ts';

export interface Expansion {
  readonly resources: readonly Resource[];
  readonly gaps: readonly Gap[];
}

/** The release, the objects that it is known to create, and gaps for the rest. */
export function inflateChart(request: ChartRequest, _workspace: Workspace, _notes: Notes): Expansion {
  const release = releaseOf(request);
  return { resources: [release.resource], gaps: [{ reason: `the chart of release ${release.name} was not rendered` }] };
}
