import type { Notes } from '../../data/target.ts';
import type { Workspace } from '../../source/workspace.ts';
import { combine, type Expansion } from '../expansion.ts';
import { expandCatalogued, findChart } from './catalogued.ts';
import { type ChartRequest, releaseOf } from './release.ts';

/** The release, the objects that it is known to create, and gaps for the rest. */
export function inflateChart(request: ChartRequest, _workspace: Workspace, _notes: Notes): Expansion {
  const release = releaseOf(request);
  const chart = findChart(release.chart);
  const gaps = [{ reason: `the chart of release ${release.name} was not rendered` }];
  return combine([{ resources: [release.resource] }, chart ? expandCatalogued(chart, release) : { gaps }]);
}
