import { isClusterScoped } from '../core/kinds.ts';
import { fileOf, withValueAt } from '../core/origin.ts';
import { UsageError } from '../core/problem.ts';
import type { Capabilities } from '../core/release.ts';
import { type Resource, withValue } from '../core/resource.ts';
import type { Settings } from '../core/settings.ts';
import type { Target } from '../core/target.ts';
import { type Composition, composeTargets } from '../layout/compose.ts';
import type { StatedLayout } from '../layout/stated.ts';
import { buildCluster } from '../model/cluster.ts';
import { applyOverSnapshot } from '../model/snapshot.ts';
import type { Cluster } from '../model/types.ts';
import { clusterFoldersIn } from '../platform/attribute.ts';
import { describePlatform } from '../platform/describe.ts';
import { withReleases } from '../render/helm/releases.ts';
import { withOperators } from '../render/operators.ts';
import { checkSchema } from '../schema/check.ts';
import { manifestsIn } from '../source/manifests.ts';
import { displayPath } from '../source/paths.ts';
import { openWorkspace, type Workspace, type WorkspaceRequest } from '../source/workspace.ts';
import { lazy, memoize } from '../util/collections.ts';

export interface AnalysisRequest extends WorkspaceRequest {
  /** Asked once the workspace is open, since config files may lie anywhere in it. */
  readonly layout?: (() => StatedLayout) | undefined;
  settingsFor(target: Target): Settings;
  /** They take memory, and only an editor needs them. */
  readonly keepsGroups?: boolean | undefined;
  readonly onProgress?: ((text: string) => void) | undefined;
}

export interface Analysis extends Composition {
  readonly workspace: Workspace;
  clusters(): Iterable<Cluster>;
  /** Built once, on first use. */
  clusterOf(target: Target): Cluster;
}

// Overlays share most of their base's objects, and so do the runs of a project.
const checked = memoize(checkSchema);

/** Files → documents → targets → clusters. */
export function analyse(request: AnalysisRequest, workspace = openWorkspace(request)): Analysis {
  if (request.onProgress) readAll(workspace, request.onProgress);
  const stated = request.layout?.();
  const clusterFolders = [...clusterFoldersIn(workspace), ...(stated?.clusterFolders ?? [])];
  // Every chart is rendered here, so that those of all targets share one pool.
  const composition = workspace.helm.settle((): Composition => {
    const composed = composeTargets(workspace, { stated, clusterFolders });
    return {
      ...composed,
      groups: request.keepsGroups ? composed.groups : [],
      targets: composed.targets.map((each) => installed(each, request.settingsFor(each), workspace)),
    };
  });
  const { targets } = composition;

  const clusterOf = memoize((composed: Target): Cluster => {
    const settings = request.settingsFor(composed);
    const target = applied(composed, settings, workspace);
    return buildCluster(target, settings, describePlatform(target, settings, workspace));
  });

  return {
    ...composition,
    workspace,
    clusterOf,
    *clusters() {
      for (const [index, target] of targets.entries()) {
        request.onProgress?.(`checking ${target.name} (${index + 1} of ${targets.length})`);
        yield clusterOf(target);
      }
    },
  };
}

/** All that is sent to the cluster: the files, and what their releases render. */
export function installed(
  target: Target,
  settings: Settings,
  workspace: Workspace,
  cluster = capabilitiesOf(target, settings, workspace),
): Target {
  const written = target.resources.filter((resource) => fileOf(resource) !== settings.snapshot);
  const resources = inNamespace(written, settings.namespace);
  return withReleases({ ...target, resources }, workspace, cluster);
}

/** All that the cluster will then hold: what operators add, and the snapshot, each checked against its schema. */
export function applied(target: Target, settings: Settings, workspace: Workspace): Target {
  const expanded = withOperators(target);
  const own = inNamespace(expanded.resources, settings.namespace);
  const resources = settings.snapshot ? applyOverSnapshot(own, readSnapshot(workspace, settings.snapshot)) : own;
  return { ...target, resources: resources.map(checked), gaps: expanded.gaps };
}

/** Composition would read these anyway, but cannot say how far it has come. */
function readAll(workspace: Workspace, onProgress: (text: string) => void): void {
  const files = workspace.files.filter(({ path }) => workspace.isSelected(path));
  for (const [index, file] of files.entries()) {
    onProgress(`reading file ${index + 1} of ${files.length}`);
    manifestsIn(file);
  }
}

/** Worked out only if a chart asks, from what is known before charts are rendered for the cluster. */
export function capabilitiesOf(composed: Target, settings: Settings, workspace: Workspace): Capabilities {
  const known = lazy(() => {
    const live = settings.snapshot ? readSnapshot(workspace, settings.snapshot) : [];
    const resources = [...composed.resources, ...live];
    const facts = describePlatform({ ...composed, resources }, settings, workspace);
    return { facts, apiVersions: new Set(resources.map(({ value }) => String(value.apiVersion))) };
  });
  return {
    get version() {
      return known().facts.kubernetesVersion;
    },
    get apiVersions() {
      return known().apiVersions;
    },
  };
}

function inNamespace(resources: readonly Resource[], namespace: string | undefined): readonly Resource[] {
  if (namespace === undefined) return resources;
  return resources.map((resource) =>
    resource.namespace !== undefined || isClusterScoped(resource.kind)
      ? resource
      : withValue(resource, withValueAt(resource.value, ['metadata', 'namespace'], namespace)),
  );
}

function readSnapshot(workspace: Workspace, path: string): readonly Resource[] {
  const file = workspace.file(path);
  const { resources, problems } = manifestsIn(file);
  const cause = file.refusal ?? problems[0]?.message ?? (resources.length === 0 && 'it holds no Kubernetes objects');
  if (cause) throw new UsageError(`cannot use the cluster snapshot ${displayPath(workspace.fs.cwd, path)}: ${cause}`);
  return resources;
}
