import { join } from 'node:path';
import { type Field, fieldOf } from '../../../core/field.ts';
import type { FieldPath } from '../../../core/json.ts';
import { isWorkloadKind } from '../../../core/kinds.ts';
import { fileOf } from '../../../core/origin.ts';
import type { Capabilities, Release } from '../../../core/release.ts';
import type { Resource } from '../../../core/resource.ts';
import { type Gap, NOTHING } from '../../../core/target.ts';
import { isUnresolved } from '../../../core/unresolved.ts';
import { displayPath } from '../../../source/paths.ts';
import type { Workspace } from '../../../source/workspace.ts';
import { lazy, memoize, unique } from '../../../util/collections.ts';
import type { Trace } from '../../trace.ts';
import { isDriverChart } from '../catalogued.ts';
import type { ChartContents, ChartRequest } from '../release.ts';
import { expandRemote, holdsClaims } from '../remote.ts';
import { type Chart, loadArchive, loadFolder, type Refusal, textOfTemplates } from './chart.ts';
import { storageSettingsIn, subjectOf } from './markers.ts';
import { kindsIn } from './omissions.ts';
import { ChartRenderer, type Unrendered } from './render.ts';
import { type ChartValues, settingsIn, withValuesFiles } from './values.ts';

export interface Expansion extends ChartContents {
  /** Each counts as a release, so that one that a change leaves without its archive is still known for the same. */
  readonly dependencies?: readonly ChartRequest[];
  /** Those of its dependencies in the repository. */
  readonly folders?: readonly string[];
  /** The objects for a cluster, if they may differ from these. */
  readonly objectsFor?: (cluster: Capabilities) => readonly Resource[] | undefined;
}

const PULL = 'run kvlint pull';

/** Renders a chart of the repository or an archive. Without either, tells what the values alone do. */
export function expandChart(
  request: ChartRequest,
  release: Release,
  workspace: Workspace,
  trace: Trace,
  cluster: Capabilities | undefined,
): Expansion {
  if (request.isRenderedByParent) return { ...NOTHING, reading: { how: 'rendered', hasStorage: false } };
  const chart = chartFor(request, workspace);
  if (!chart) return fromValues(request, release, trace);
  if ('refusal' in chart) {
    return unrendered({ obstacle: 'render-failed', cause: chart.refusal }, undefined, release, workspace, trace);
  }
  const renderer = new ChartRenderer(chart, request, release, workspace);
  const { values } = renderer;
  const outcome = renderer.render(cluster);
  if ('obstacle' in outcome)
    return {
      ...unrendered(outcome, values, release, workspace, trace),
      dependencies: dependenciesOf(values, release, false),
      folders: values.folders(),
    };
  const failed = [...renderer.omissions.lost].map(([text, failure]) =>
    unrendered({ obstacle: 'render-failed', ...failure }, values, release, workspace, trace, text),
  );
  const reason = `some templates of chart ${chart.name} were left out`;
  const settings =
    renderer.omissions.replacements.length > 0 ? [{ reason, kinds: ['ConfigMap'], namespace: release.namespace }] : [];
  const lost = failed.find(({ reading }) => reading.hasStorage)?.reading;
  return {
    resources: outcome.resources,
    gaps: [...outcome.gaps, ...failed.flatMap(({ gaps }) => gaps), ...settings, ...leftToInstaller(values, release)],
    reading: {
      hasStorage: holdsClaims(outcome),
      ...lost,
      how: 'rendered',
      digest: () => renderer.digest(cluster),
      rendersUnchanged: () => renderer.rendersUnchanged(cluster),
      onlyConfigures: (path) => renderer.onlyConfigures(path, cluster),
    },
    dependencies: dependenciesOf(values, release, true),
    folders: values.folders(),
    objectsFor(other) {
      const again = renderer.dependsOn(other) ? renderer.render(other) : undefined;
      return again && 'resources' in again ? again.resources : undefined;
    },
  };
}

function chartFor(request: ChartRequest, workspace: Workspace): Chart | Refusal | undefined {
  const { directory, key, chart: name, repository, version, packedValuesFiles, isRenderOnly } = request;
  if (directory) return loadFolder(directory, workspace);
  const archive = name && !key && !isDriverChart(name) && workspace.helm.archives?.find({ repository, name, version });
  const chart = archive ? loadArchive(archive, workspace) : undefined;
  if (!chart || 'refusal' in chart || !packedValuesFiles?.length) return chart;
  // Flux puts the files in place of the chart's defaults, and Argo CD on top of them.
  return withValuesFiles(chart, isRenderOnly ? ['values.yaml', ...packedValuesFiles] : packedValuesFiles);
}

function fromValues({ repository }: ChartRequest, release: Release, trace: Trace): Expansion {
  const expansion = expandRemote(release);
  const { obstacle } = expansion.reading;
  const hasStorage = expansion.reading.hasStorage || (obstacle === 'no-archive' && setsStorage(release.values));
  if (obstacle === 'no-archive' && hasStorage) {
    const setting = release.values.at(...(storageSettingsIn(release.values.value ?? {})[0]?.path ?? []));
    trace.unchecked.push({
      reason: `chart ${release.chart ?? 'of unknown name'} is not in these files, so only the usual keys of its values were read`,
      path: release.files.find((file) => file === fileOf(setting)) ?? fileOf(release.values),
      step: /^(?:https?|oci):/.test(repository ?? '') ? PULL : 'put its archive in a folder and pass --chart-dir',
      isStorage: true,
    });
  }
  return { ...expansion, reading: { ...expansion.reading, hasStorage } };
}

/** Under keys that tell too little to infer an object from. */
function setsStorage(values: Field): boolean {
  const isOn = (path: FieldPath) =>
    path.every((_, depth) => values.at(...path.slice(0, depth), 'enabled').value !== false);
  return storageSettingsIn(values.value ?? {}).some(({ path }) => subjectOf(path.at(-1)) === 'size' && isOn(path));
}

function unrendered(
  { obstacle, cause, place }: Unrendered,
  values: ChartValues | undefined,
  release: Release,
  workspace: Workspace,
  trace: Trace,
  onlyTemplate?: string,
): ChartContents {
  const { directory } = release;
  const name = directory ? displayPath(workspace.root, directory) : release.chart;
  const templates = onlyTemplate ? summaryOfText(onlyTemplate) : values && summaryOf(values.chart);
  const gapsFor = (reason: string): Gap[] => [{ reason, kinds: templates?.kinds }];
  if (!cause) {
    const gaps = gapsFor(`chart ${name} was not rendered, since the commit does not affect it`);
    return { resources: [], gaps, reading: { how: 'unread', hasStorage: templates?.hasStorage ?? true, obstacle } };
  }
  const fallback = directory || onlyTemplate ? undefined : expandRemote(release);
  // A model of the chart stands in for helm, but does not know why helm would refuse.
  if (fallback?.reading.how === 'modelled' && obstacle !== 'render-failed') return fallback;

  const missing = unique(values?.missing().map(({ name }) => name) ?? []);
  const needsMissing = obstacle === 'render-failed' && missing.length > 0;
  const why = `${place ? `helm failed at ${place}: ` : ''}${cause}${needsMissing ? ` (not in these files: ${missing.join(', ')})` : ''}`;
  const reason = `${onlyTemplate ? 'a template of ' : ''}chart ${name} was not checked: ${why}`;
  // The volumes of a workload often come from a helper.
  const mayMount = values && (templates?.kinds?.some(isWorkloadKind) ?? true) && summaryOf(values.chart).hasStorage;
  const hasStorage = Boolean((templates?.hasStorage ?? true) || mayMount || fallback?.reading.hasStorage);
  if (hasStorage || !onlyTemplate)
    trace.unchecked.push({
      reason,
      path: directory ? join(directory, 'Chart.yaml') : fileOf(release.values),
      step: needsMissing || (!values && !directory) ? PULL : obstacle && STEPS[obstacle],
      isStorage: hasStorage,
    });
  return {
    resources: fallback?.resources ?? [],
    gaps: fallback?.gaps ?? gapsFor(reason),
    reading: { how: fallback?.resources.length ? 'inferred' : 'unread', hasStorage, obstacle },
  };
}

const STEPS: Partial<Record<NonNullable<Unrendered['obstacle']>, string>> = {
  'no-helm': 'install helm',
  'render-failed': 'run helm template with these values to see the whole error',
};

/** Templates that were not rendered hide only the kinds that they spell out, if they spell out all. */
function summaryOfText(text: string): { kinds: string[] | undefined; hasStorage: boolean } {
  const kinds = unique(kindsIn(text));
  const isOpen =
    kinds.length === 0 ||
    kinds.includes('') ||
    /range\b.*\.(?:extra(?:Objects|Manifests|Deploy|Resources)|resources|manifests)\b/.test(text);
  return {
    kinds: isOpen
      ? undefined
      : [...kinds, ...(/volumeClaimTemplate|[sS]torage/.test(text) ? ['PersistentVolumeClaim'] : [])],
    hasStorage: /PersistentVolumeClaim|claimName|volumeClaimTemplate/.test(text),
  };
}

const summaryOf = memoize((chart: Chart) => summaryOfText(textOfTemplates(chart)));

/** Values that are not known may switch on more claims. One that the defaults only name is for the installer to provide. */
function leftToInstaller(values: ChartValues, { isUninstalled, hasHiddenValues, name, namespace }: Release): Gap[] {
  const switches = settingsIn(values.given.value, (key) => /^(?:enabled?|create)$/.test(key));
  if (hasHiddenValues || switches.some(({ value }) => isUnresolved(value))) {
    const names = (claim: string) =>
      claim.includes(name) ||
      claim.includes(values.chart.name) ||
      textOfTemplates(values.chart).includes(` name: ${claim}\n`);
    return [
      {
        reason: `the values of release ${name} are not all in these files`,
        kinds: ['PersistentVolumeClaim'],
        namespace,
        names,
      },
    ];
  }
  if (!isUninstalled) return [];
  const text = lazy(() => JSON.stringify(values.all()));
  const names = (name: string) => text().includes(`:${JSON.stringify(name)}`);
  const reason = `whoever installs chart ${values.chart.name} has to provide it`;
  return [{ reason, kinds: ['PersistentVolumeClaim'], names }];
}

/** One that is on this machine shares the fate of its parent. */
function dependenciesOf(values: ChartValues, parent: Release, isRendered: boolean): ChartRequest[] {
  const remote = values.remote().filter(({ dependency }) => isRendered || !dependency.chart);
  return remote.map(({ dependency: { key, name, repository, version, chart }, layers }) => ({
    at: fieldOf(parent.resource),
    name: parent.name,
    key,
    namespace: parent.namespace,
    chart: name,
    repository,
    version,
    layers: parent.hasHiddenValues ? [...layers(), undefined] : layers(),
    isRenderedByParent: chart !== undefined,
  }));
}
