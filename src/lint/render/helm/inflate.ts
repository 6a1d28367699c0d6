import { type Capabilities, releaseHeldBy } from '../../core/release.ts';
import type { Applier, Resource } from '../../core/resource.ts';
import { type Contents, combine } from '../../core/target.ts';
import type { Workspace } from '../../source/workspace.ts';
import { Trace } from '../trace.ts';
import { expandChart } from './chart/expand.ts';
import { postRendered } from './post-renderers.ts';
import { type ChartRequest, releaseOf } from './release.ts';

/** The objects that a chart is known to create, and gaps for the rest. The trace gets the release and its files. */
export function installChart(
  request: ChartRequest,
  workspace: Workspace,
  trace: Trace,
  cluster?: Capabilities,
): Contents {
  const release = releaseOf(request);
  const { directory } = request;
  trace.releases.push(release);
  const {
    dependencies = [],
    folders = [],
    objectsFor,
    ...own
  } = expandChart(request, release, workspace, trace, cluster);
  trace.paths.push(...(directory ? [directory] : []), ...folders, ...release.files);
  const { resources, gaps, reading } = postRendered(own, request.postRenderers, workspace, trace);
  release.reading = reading;

  const { isRenderOnly, postRenderers, assumption } = request;
  const installer = installerOf(request.at.resource);
  const appliedBy: Applier | undefined = request.isRenderOnly ? undefined : { tool: 'helm', by: installer };
  const installed = (resource: Resource): Resource => ({
    ...resource,
    assumption: assumption ?? resource.assumption,
    release,
    appliedBy,
  });
  const objects = resources.map(installed);
  release.claims = objects.filter(({ kind, source }) => kind === 'PersistentVolumeClaim' && source !== 'inferred');
  // Kustomize asks no cluster, and goes on to change what helm gives it.
  if (objectsFor && (!isRenderOnly || installer.kind === 'Application')) {
    release.objectsFor = (other) => {
      const resources = objectsFor(other);
      return (
        resources && postRendered({ ...own, resources }, postRenderers, workspace, new Trace()).resources.map(installed)
      );
    };
  }
  return combine([
    { resources: objects, gaps },
    ...dependencies.map((dependency) =>
      installChart({ ...dependency, isRenderOnly, postRenderers, assumption }, workspace, trace),
    ),
  ]);
}

/** A dependency is declared in the values of its parent. */
function installerOf(declarer: Resource): Resource {
  const parent = releaseHeldBy(declarer);
  return parent ? installerOf(parent.at.resource) : declarer;
}
