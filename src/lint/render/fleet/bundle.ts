import { basename, join, resolve } from 'node:path';
import { type Field, fieldOf } from '../../core/field.ts';
import { isObject, stringAt } from '../../core/json.ts';
import { asResource } from '../../core/resource.ts';
import { textOf } from '../../core/text.ts';
import type { SourceFile } from '../../source/file.ts';
import type { Workspace } from '../../source/workspace.ts';
import { firstBy } from '../../util/collections.ts';
import { installChart } from '../helm/inflate.ts';
import { chartAt, chartNameIn, isChartFolder } from '../helm/locate.ts';
import type { ChartRequest } from '../helm/release.ts';
import { type Layer, layerInFile, layerOf } from '../helm/values.ts';
import type { Kustomize } from '../kustomize/build.ts';
import { kustomizationFileIn } from '../kustomize/kustomization.ts';
import { withDefaultNamespace } from '../namespace.ts';
import { type Rendering, Trace } from '../trace.ts';
import { readBundleManifests } from './manifests.ts';

/** A Fleet bundle as some clusters get it. */
export interface BundleTarget {
  readonly file: SourceFile;
  /** The cluster or the customization. Undefined for a bundle that every cluster gets alike. */
  readonly cluster: string | undefined;
  /** The bundle's own options, and then the customization's. */
  readonly options: readonly [Field, ...Field[]];
}

const OPTIONS = [
  'helm',
  'kustomize',
  'defaultNamespace',
  'namespace',
  'targetCustomizations',
  'yaml',
  'dependsOn',
  'labels',
];
const NAME_LABEL =
  /^(?:management\.cattle\.io\/cluster-(?:display-)?name|fleet\.cattle\.io\/cluster|(?:cluster-?)?name|cluster)$/i;
/** Stands for the clusters that no customization matches. */
const OTHER_CLUSTERS = 'other-clusters';

export function isBundle(file: SourceFile): boolean {
  const value = /^fleet\.ya?ml$/.test(file.name) ? file.documents[0]?.value : undefined;
  return isObject(value) && !value.kind && OPTIONS.some((key) => key in value);
}

/** A cluster takes the first customization that matches it, and with none it takes the bundle as it is. */
export function targetsOfBundle(file: SourceFile): BundleTarget[] {
  const [document] = file.documents;
  if (!document) return [];
  const name = stringAt(document.value, 'name') ?? basename(file.directory);
  const bundle = fieldOf({ ...asResource(document.value, document.origin, 'Bundle'), group: 'fleet.cattle.io', name });
  const all = bundle.at('targetCustomizations').items();
  const last = all.findIndex(matchesEveryCluster);
  const customized = (last === -1 ? all : all.slice(0, last + 1)).flatMap((each, index) =>
    clustersOf(each, index).map((cluster) => ({ file, cluster, options: [bundle, each] as const })),
  );
  const plain = { file, cluster: all.length > 0 ? OTHER_CLUSTERS : undefined, options: [bundle] as const };
  return [...firstBy(customized, ({ cluster }) => cluster), ...(last === -1 ? [plain] : [])].filter(({ options }) =>
    options.every((each) => each.at('doNotDeploy').value !== true),
  );
}

function matchesEveryCluster(customization: Field): boolean {
  const selector = customization.at('clusterSelector');
  const isNarrowed = ['clusterName', 'clusterGroup', 'clusterGroupSelector'].some((key) => customization.at(key).isSet);
  return selector.isSet && !isNarrowed && selector.children().every((each) => each.children().length === 0);
}

/** Bundles that name the same cluster share a target, whatever they call the customization. */
function clustersOf(customization: Field, index: number): string[] {
  const selector = customization.at('clusterSelector');
  const conditions = [
    ...selector
      .at('matchLabels')
      .entries()
      .map(([key, value]) => ({ key, values: [textOf(value) ?? ''] })),
    ...selector
      .at('matchExpressions')
      .items()
      .map((each) => ({
        key: each.at('operator').value === 'In' ? (each.at('key').string() ?? '') : '',
        values: each.at('values').strings(),
      })),
  ];
  const [only] = conditions;
  const named = customization.at('clusterName').string();
  if (!named && only && conditions.length === 1 && NAME_LABEL.test(only.key)) return only.values;
  return [named ?? textOf(customization.at('name')) ?? `customization-${index + 1}`];
}

export function installBundle(target: BundleTarget, workspace: Workspace, kustomize: Kustomize): Rendering {
  const { file, options } = target;
  const trace = new Trace(file.path);
  trace.paths.push(file.path);
  const option = (...path: string[]) => options.map((each) => each.at(...path)).findLast((field) => textOf(field));
  const namespace = option('namespace') ?? option('defaultNamespace');
  const request = chartOf(target, option, namespace && textOf(namespace), workspace);
  const kustomization = kustomizationFileIn(
    resolve(file.directory, `./${option('kustomize', 'dir')?.value ?? ''}`),
    workspace,
  );
  const chart = request && installChart(request, workspace, trace);
  const built = kustomization && (chart ? kustomize.postRender(kustomization, chart) : kustomize.build(kustomization));
  if (built) trace.included.push(built.trace);
  const overlays = options.flatMap((each) => each.at('yaml', 'overlays').strings());
  const contents = built ?? chart ?? readBundleManifests(file.directory, overlays, workspace, trace);
  const { resources, gaps } = namespace
    ? withDefaultNamespace(contents, textOf(namespace), namespace.origin)
    : contents;
  const assumption = 'the bundle goes to a cluster that none of its customizations matches';
  return {
    resources: target.cluster === OTHER_CLUSTERS ? resources.map((each) => ({ ...each, assumption })) : resources,
    gaps,
    trace,
  };
}

function chartOf(
  { file: { directory }, options }: BundleTarget,
  option: (...path: string[]) => Field | undefined,
  namespace: string | undefined,
  workspace: Workspace,
): ChartRequest | undefined {
  const [chart, repository, version, name] = ['chart', 'repo', 'version', 'releaseName'].map((key) =>
    textOf(option('helm', key) ?? { value: undefined }),
  );
  const folder = join(directory, chart ?? '');
  const isLocal = !repository && isChartFolder(folder, workspace);
  if (!isLocal && !chart && !repository) return undefined;
  const remote = repository?.startsWith('oci://')
    ? chartAt(chart ? `${repository}/${chart}` : repository)
    : { ...chartAt(chart), ...(repository && { repository }) };
  const layersOf = (helm: Field, readsFiles: boolean): Layer[] => [
    layerOf(helm.at('values')),
    ...(readsFiles ? helm.at('valuesFiles').items() : []).map(({ value }) =>
      layerInFile(join(directory, String(value)), workspace),
    ),
  ];
  const [own, ...customizations] = options.map((each) => each.at('helm'));
  const isOpen = options.some((each) => each.at('helm', 'valuesFrom').isSet || each.at('helm', 'templateValues').isSet);
  return {
    at: option('helm', 'chart') ?? options[0].at('helm'),
    name: name ?? options[0].resource.name,
    namespace,
    ...(isLocal ? { chart: chartNameIn(folder), directory: folder } : { ...remote, ...(version && { version }) }),
    layers: [
      // Fleet reads a bundle's own values files only if it names a chart or a repository.
      ...(own ? layersOf(own, own.at('chart').isSet || own.at('repo').isSet) : []),
      ...customizations.flatMap((helm) => layersOf(helm, true)),
      ...(isOpen ? [undefined] : []),
    ],
  };
}
