import type { Capabilities, Release } from '../../core/release.ts';
import type { Resource } from '../../core/resource.ts';
import { combine, type Target } from '../../core/target.ts';
import type { Workspace } from '../../source/workspace.ts';
import { withCreated } from '../created.ts';
import { Trace } from '../trace.ts';
import { declaredCharts } from './declared.ts';
import { installChart } from './inflate.ts';

/** The target with every release as its cluster gets it. Only a whole target has all that a HelmRelease may refer to. */
export function withReleases(target: Target, workspace: Workspace, cluster: Capabilities): Target {
  const trace = new Trace();
  const resources = target.releases.reduce((all, release) => asRenderedFor(cluster, release, all), target.resources);
  const contents = withCreated({ resources, gaps: target.gaps }, (fresh, all) =>
    combine(declaredCharts(fresh, all, workspace).map((chart) => installChart(chart, workspace, trace, cluster))),
  );
  return {
    ...target,
    ...contents,
    releases: [...target.releases, ...trace.releases],
    unchecked: [...target.unchecked, ...trace.unchecked],
  };
}

/** A chart may decide which target it is in, by the Applications that it renders, before anything is known of that. */
function asRenderedFor(cluster: Capabilities, release: Release, resources: readonly Resource[]): readonly Resource[] {
  const objects = release.objectsFor?.(cluster);
  const start = objects ? resources.findIndex((resource) => resource.release === release) : -1;
  if (!objects || start === -1) return resources;
  const { appliedBy } = resources[start] ?? {};
  const others = resources.filter((resource) => resource.release !== release);
  return others.toSpliced(start, 0, ...objects.map((object) => ({ ...object, appliedBy })));
}
