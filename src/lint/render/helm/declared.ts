import { posix, resolve } from 'node:path';
import { type Field, fieldOf } from '../../core/field.ts';
import { childOf, isObject, type Json, type JsonObject } from '../../core/json.ts';
import type { Sourced } from '../../core/origin.ts';
import type { Resource } from '../../core/resource.ts';
import { textOf } from '../../core/text.ts';
import type { Workspace } from '../../source/workspace.ts';
import { groupBy, lazy } from '../../util/collections.ts';
import type { Rendering } from '../trace.ts';
import { chartAt, chartNameIn, isChartFolder } from './locate.ts';
import type { ChartRequest } from './release.ts';
import { type Setting, settingOf, typedSetting, withSettings } from './settings.ts';
import { type Layer, layerInFile, layerInText, layerOf, mergeLayers } from './values.ts';

type Finder = (kind: string | undefined, name: string | undefined, namespace: string | undefined) => Field | undefined;

const REFERRED_KINDS = new Set([
  'ConfigMap',
  'Secret',
  'OCIRepository',
  'HelmRepository',
  'HelmChart',
  'HelmChartConfig',
]);

/** The charts that Flux HelmReleases and k3s HelmCharts install. Their sources and values are looked up in `all`. */
export function declaredCharts(
  resources: readonly Resource[],
  all: readonly Resource[],
  workspace: Workspace,
): ChartRequest[] {
  const find = finderIn(all);
  return resources.flatMap((resource) => {
    const { group, kind } = resource;
    if (isHelmRelease(resource)) return [fluxChart(resource, find, workspace)];
    return group === 'helm.cattle.io' && kind === 'HelmChart' ? [k3sChart(resource, find)] : [];
  });
}

/** A HelmRelease names the folder of a local chart as a kustomization names a base, so whatever holds it reads that. */
export function traceLocalCharts({ resources, trace }: Rendering, workspace: Workspace): void {
  const find = finderIn(resources);
  for (const resource of resources.filter(isHelmRelease))
    trace.paths.push(...(fluxSource(fieldOf(resource, 'spec'), find, workspace).paths ?? []));
}

const isHelmRelease = ({ group, kind }: Resource) => kind === 'HelmRelease' && group === 'helm.toolkit.fluxcd.io';

function finderIn(resources: readonly Resource[]): Finder {
  const index = lazy(() =>
    groupBy(
      resources.filter(({ kind }) => REFERRED_KINDS.has(kind)),
      ({ kind, name }) => `${kind}/${name}`,
    ),
  );
  return (kind, name, namespace) => {
    const named = index().get(`${kind}/${name}`) ?? [];
    const match =
      named.find((other) => other.namespace === namespace) ??
      named.find((other) => other.namespace === undefined || namespace === undefined);
    return match && fieldOf(match);
  };
}

function fluxChart(resource: Resource, find: Finder, workspace: Workspace): ChartRequest {
  const spec = fieldOf(resource, 'spec');
  const targetNamespace = textOf(spec.at('targetNamespace'));
  const { layers = [], paths, ...chart } = fluxSource(spec, find, workspace);
  return {
    ...chart,
    at: fieldOf(resource),
    name: textOf(spec.at('releaseName')) ?? (targetNamespace ? `${targetNamespace}-${resource.name}` : resource.name),
    namespace: targetNamespace ?? resource.namespace,
    layers: fluxLayers(layers, spec, find),
    postRenderers: spec.at('postRenderers'),
  };
}

function fluxSource(
  spec: Field,
  find: Finder,
  workspace: Workspace,
): Partial<ChartRequest> & { chart: string | undefined; paths?: string[] } {
  const referred = (reference: Field, holder: Field) =>
    find(
      reference.at('kind').string(),
      reference.at('name').string(),
      textOf(reference.at('namespace')) ?? holder.resource.namespace,
    )?.at('spec');
  const reference = spec.at('chartRef');
  const source = referred(reference, spec);
  if (reference.at('kind').value === 'OCIRepository') {
    // A source that is kept elsewhere is nearly always named after its chart.
    if (!source) return { chart: reference.at('name').string() };
    const version = textOf(source.at('ref', 'semver')) ?? textOf(source.at('ref', 'tag'));
    return { ...chartAt(textOf(source.at('url'))), version };
  }
  const template = source ?? spec.at('chart', 'spec');
  const path = template.at('chart').string();
  const chart = { chart: chartNameIn(path), version: textOf(template.at('version')) };
  const files = [template.at('valuesFile').string() ?? [], template.at('valuesFiles').strings()].flat();
  const directory = resolve(workspace.root, `./${path}`);
  if (template.at('sourceRef', 'kind').value !== 'GitRepository' || !isChartFolder(directory, workspace)) {
    const isListed = template.at('sourceRef', 'kind').value === 'HelmRepository';
    const url = isListed ? referred(template.at('sourceRef'), template)?.at('url').string() : undefined;
    // The name may lead through folders of a registry.
    const repository = url?.startsWith('oci://') ? chartAt(`${url.replace(/\/$/, '')}/${path}`).repository : url;
    return { ...chart, repository, packedValuesFiles: files.filter((file) => posix.basename(file) !== 'values.yaml') };
  }
  const valuesFiles = files
    .map((file) => resolve(workspace.root, `./${file}`))
    .filter((file) => template.at('ignoreMissingValuesFiles').value !== true || workspace.fs.stat(file));
  const layers = valuesFiles.map((file) => layerInFile(file, workspace));
  const defaults = layers.length > 0 ? layerInFile(resolve(directory, 'values.yaml'), workspace) : undefined;
  return {
    ...chart,
    directory,
    paths: [directory, ...valuesFiles],
    layers: defaults ? [...layers, erasing(defaults, layers)] : layers,
  };
}

/** `valuesFiles` take the place of the chart's own, which comes to the same as a null for each default that they lack. */
function erasing(defaults: Sourced, layers: readonly Layer[]): Layer {
  const nulls = (unwanted: Json | undefined, kept: Json | undefined): JsonObject =>
    Object.fromEntries(
      Object.entries(isObject(unwanted) ? unwanted : {}).flatMap(([key, child]): [string, Json][] => {
        const own = childOf(kept, key);
        return own === undefined ? [[key, null]] : isObject(own) ? [[key, nulls(child, own)]] : [];
      }),
    );
  const kept = mergeLayers(layers.filter((layer) => layer !== undefined));
  return { value: nulls(defaults.value, kept?.value), origin: (kept ?? defaults).origin };
}

/** Inline values override `valuesFrom`, except for its entries that set a single path. */
function fluxLayers(below: readonly Layer[], spec: Field, find: Finder): Layer[] {
  const whole: Layer[] = [];
  const single: Setting[] = [];
  for (const reference of spec.at('valuesFrom').items()) {
    const holder = find(reference.at('kind').string(), reference.at('name').string(), spec.resource.namespace);
    const entry = holder && entryOf(holder, reference.at('valuesKey').string() ?? 'values.yaml');
    const path = reference.at('targetPath');
    if (!path.isSet) whole.push(entry && layerInText(entry.field, entry.text));
    else if (entry) {
      const quoted = /^(["'])(.*)\1$/s.exec(entry.text)?.[2];
      const value = reference.at('literal').value === true ? entry.text : (quoted ?? typedSetting(entry.text));
      single.push({ path: path.string(), value, origin: entry.field.origin });
    } else
      single.push({ path: path.string(), value: `<${reference.at('kind').string() ?? 'value'}>`, origin: path.origin });
  }
  return withSettings([...below, ...whole, layerOf(spec.at('values'))], single);
}

/** Secrets are left unread, so that nothing of them can reach a report. */
function entryOf(holder: Field, key: string): { field: Field; text: string } | undefined {
  const field = holder.at('data', key);
  return holder.resource.kind === 'ConfigMap' && typeof field.value === 'string'
    ? { field, text: field.value }
    : undefined;
}

function k3sChart(resource: Resource, find: Finder): ChartRequest {
  const spec = fieldOf(resource, 'spec');
  const config = find('HelmChartConfig', resource.name, resource.namespace)?.at('spec');
  const layersOf = (holder: Field): Layer[] => [
    layerInText(holder.at('valuesContent')),
    layerOf(holder.at('values')),
    ...holder
      .at('valuesSecrets')
      .items()
      .map(() => undefined),
  ];
  const source = chartAt(spec.at('chart').string());
  const settings = spec
    .at('set')
    .entries()
    .map(([path, field]) => settingOf(path, field));
  return {
    at: fieldOf(resource),
    name: resource.name,
    namespace: textOf(spec.at('targetNamespace')) ?? resource.namespace,
    ...source,
    repository: spec.at('repo').string() || source.repository,
    version: textOf(spec.at('version')) || source.version,
    layers: withSettings([...layersOf(spec), ...(config ? layersOf(config) : [])], settings),
  };
}
