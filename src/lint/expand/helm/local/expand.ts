import { join } from 'node:path';
import { unique } from '../../../data/collections.ts';
import { fieldOf } from '../../../data/field.ts';
import { childOf, isObject, stringAt, valueAt } from '../../../data/json.ts';
import { originOf, type Sourced } from '../../../data/origin.ts';
import { isClusterScoped, type Resource } from '../../../data/resource.ts';
import type { Contents, Gap, Notes } from '../../../data/target.ts';
import { combine } from '../../../data/target.ts';
import { isUnresolved } from '../../../data/unresolved.ts';
import { splitDocuments } from '../../../source/document.ts';
import { resourcesIn } from '../../../source/manifests.ts';
import { displayPath } from '../../../source/paths.ts';
import type { Workspace } from '../../../source/workspace.ts';
import { type Release, releaseOf, withReading } from '../release.ts';
import { type ChartContents, expandRemote, holdsClaims } from '../remote.ts';
import { layerInFile, mergeLayers } from '../values.ts';
import { type Dependency, type LocalChart, loadChart } from './chart.ts';
import { ANY_NAMESPACE, render } from './render.ts';
import { Traced } from './trace.ts';

/** A chart or one of its dependencies, with the values that it sees. */
interface Part {
  readonly chart: LocalChart;
  readonly values: Sourced;
  /** Those of its dependencies that are switched on. */
  readonly children: readonly { dependency: Dependency; values: Sourced; part: Part | undefined }[];
}

const STORAGE_IN_TEMPLATE = /PersistentVolumeClaim|claimName|volumeClaimTemplate/;
const NOT_ABOUT_STORAGE = /^(?:CustomResourceDefinition|(?:Cluster)?Role(?:Binding)?|Service(?:Account)?|Secret)$/;

/** Renders a chart of the repository. Dependencies that it does not hold are read like any remote chart. */
export function expandLocal(directory: string, release: Release, workspace: Workspace, notes: Notes): ChartContents {
  const skip = (why: string, chart?: LocalChart): ChartContents => {
    const reason = `chart ${displayPath(workspace.root, directory)} was not checked: ${why}`;
    notes.unchecked.push({ reason, path: join(directory, 'Chart.yaml') });
    const text = chart && templatesOf(chart);
    const reading = text === undefined || STORAGE_IN_TEMPLATE.test(text) ? 'skipped' : 'no-storage';
    return { resources: [], gaps: gapsFor(text, reason), reading };
  };
  const chart = loadChart(directory, workspace);
  if ('refusal' in chart) return skip(chart.refusal);
  const part = partOf(chart, { value: release.values.value ?? {}, origin: release.values.origin }, workspace);
  const own = (): ChartContents => {
    if (!templatesOf(chart) || isLibrary(chart)) return { resources: [], gaps: [], reading: 'no-storage' };
    if (release.hasHiddenValues) return skip('some of its values are out of sight', chart);
    if (isUnresolved(release.name)) return skip('its release name is not resolved', chart);
    const rendering = render(chart, release, workspace.host);
    if ('refusal' in rendering) return skip(rendering.refusal + missingNote(part), chart);
    const expansion = objectsIn(rendering.manifests, part, release, workspace);
    return { ...expansion, reading: holdsClaims(expansion) ? 'modelled' : 'no-storage' };
  };
  const rendered = own();
  return {
    ...combine([rendered, ...remoteDependencies(part, release), leftToInstaller(part, release)]),
    reading: rendered.reading,
  };
}

/** A claim that the values of a chart name, when nothing installs it, is for whoever installs it to provide. */
function leftToInstaller({ chart, values }: Part, { resource }: Release): Partial<Contents> {
  if (resource.owner?.kind !== 'Chart') return {};
  const names = (name: string) => JSON.stringify(values.value).includes(`:${JSON.stringify(name)}`);
  const reason = `whoever installs chart ${chart.name} has to provide it`;
  return { gaps: [{ reason, kinds: ['PersistentVolumeClaim'], names }] };
}

function isLibrary({ files }: LocalChart): boolean {
  return stringAt(JSON.parse(String(files.get('Chart.yaml'))), 'type') === 'library';
}

/** A packed dependency may hold anything. */
function templatesOf({ files }: LocalChart): string {
  const texts = [...files].map(([path, content]) =>
    path.endsWith('.tgz')
      ? 'kind: {{ PersistentVolumeClaim }}'
      : /(?:^|\/)templates\//.test(path)
        ? `${content}\n`
        : '',
  );
  return texts.join('');
}

/** Templates that were not rendered hide only the kinds that they spell out, if they spell out all. */
function gapsFor(templates: string | undefined, reason: string): Gap[] {
  const kinds = unique(Array.from(templates?.matchAll(/^kind: *["']?(\w*)/gm) ?? [], ([, kind = '']) => kind));
  const isOpen =
    templates === undefined ||
    kinds.length === 0 ||
    kinds.includes('') ||
    /range\b.*\.(?:extra(?:Objects|Manifests|Deploy|Resources)|resources|manifests)\b/.test(templates);
  if (isOpen) return [{ reason }];
  return [
    {
      reason,
      kinds: [...kinds, ...(/volumeClaimTemplate|[sS]torage/.test(templates) ? ['PersistentVolumeClaim'] : [])],
    },
  ];
}

function partOf(chart: LocalChart, given: Sourced, workspace: Workspace): Part {
  const defaults = layerInFile(join(chart.directory, 'values.yaml'), workspace);
  const values = mergeLayers(defaults ? [defaults, given] : [given]) ?? given;
  const children = chart.dependencies.flatMap((dependency) => {
    const switches = dependency.conditions.map((path) => valueAt(values.value, path.split('.')));
    if (switches.find((value) => typeof value === 'boolean') === false) return [];
    const global = childOf(values.value, 'global');
    const own = { value: childOf(values.value, dependency.key) ?? {}, origin: originOf(values, [dependency.key]) };
    const merged =
      mergeLayers([own, ...(isObject(global) ? [{ value: { global }, origin: values.origin }] : [])]) ?? own;
    const inherited = { value: merged.value, origin: own.origin };
    return [
      { dependency, values: inherited, part: dependency.chart && partOf(dependency.chart, inherited, workspace) },
    ];
  });
  return { chart, values, children };
}

function missingIn(part: Part): Part['children'] {
  return part.children.flatMap((child) =>
    child.part ? missingIn(child.part) : child.dependency.isMissing ? [child] : [],
  );
}

function missingNote(part: Part): string {
  const names = unique(missingIn(part).map(({ dependency }) => dependency.name));
  return names.length > 0 ? ` (not in the repository: ${names.join(', ')})` : '';
}

function remoteDependencies(part: Part, parent: Release): Contents[] {
  return missingIn(part).map(({ dependency, values }) => {
    const release = releaseOf({
      at: fieldOf(parent.resource),
      name: parent.name,
      key: dependency.key,
      namespace: parent.namespace,
      chart: dependency.name,
      version: dependency.version,
      layers: parent.hasHiddenValues ? [values, undefined] : [values],
    });
    const { resources, gaps, reading } = expandRemote(release);
    return { resources: [withReading(release.resource, reading), ...resources], gaps };
  });
}

function objectsIn(manifests: string, top: Part, release: Release, workspace: Workspace): Contents {
  let source = '';
  const parts = splitDocuments({ path: top.chart.directory, text: manifests }).map((document): Partial<Contents> => {
    source = /^# Source: [^/]+\/(.+)$/m.exec(document.text)?.[1] ?? source;
    if (NOT_ABOUT_STORAGE.test(document.kind ?? '')) return {};
    const { part, path } = templateAt(top, source);
    const file = workspace.file(join(part.chart.directory, path));
    const absent = part.children.find(
      ({ dependency }) => dependency.isMissing && file.text.includes(`.Values.${dependency.key}.`),
    );
    if (absent) {
      const reason = `${displayPath(workspace.root, file.path)} needs the defaults of ${absent.dependency.name}, which is not in the repository`;
      return {
        gaps: [{ reason, kinds: document.kind === 'StatefulSet' ? ['PersistentVolumeClaim'] : [document.kind ?? ''] }],
      };
    }
    const traced = new Traced(file, document.value);
    traced.attributeTo(part.values);
    return {
      resources: resourcesIn({ value: traced.value, origin: { document: traced, path: [] } }).map((object) =>
        installed(object, release),
      ),
    };
  });
  return combine(parts);
}

/** Follows `charts/<name>/…` down to the template. Inside a packed dependency, the nearest file is the Chart.yaml. */
function templateAt(part: Part, source: string): { part: Part; path: string } {
  const [, key, rest = ''] = /^charts\/([^/]+)\/(.+)$/.exec(source) ?? [];
  if (!key) return { part, path: part.chart.files.has(source) ? source : 'Chart.yaml' };
  const child = part.children.find(({ dependency }) => dependency.key === key)?.part;
  return child ? templateAt(child, rest) : { part, path: 'Chart.yaml' };
}

function installed(object: Resource, release: Release): Resource {
  const isOwn = object.namespace !== undefined && object.namespace !== ANY_NAMESPACE;
  const namespace = isClusterScoped(object.kind) ? undefined : isOwn ? object.namespace : release.namespace;
  const metadata = object.value.metadata;
  if (isObject(metadata)) {
    if (namespace === undefined) delete metadata.namespace;
    else metadata.namespace = namespace;
  }
  // The user wrote the template, so the object answers for itself. Having an owner keeps fixes away from it.
  return { ...object, namespace, owner: { ...object, namespace } };
}
