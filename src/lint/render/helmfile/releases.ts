import { resolve } from 'node:path';
import { type Field, fieldOf } from '../../core/field.ts';
import { isObject, type Json, type JsonObject, setOwn, valueAt } from '../../core/json.ts';
import { attribute, type Sourced } from '../../core/origin.ts';
import { asResource } from '../../core/resource.ts';
import { rewriteStrings } from '../../core/rewrite.ts';
import { childAt, itemsOf, listFrom, sourcedAt } from '../../core/sourced.ts';
import { textOf } from '../../core/text.ts';
import { isUnresolved } from '../../core/unresolved.ts';
import { uniqueBy } from '../../util/collections.ts';
import { fillText } from '../go-template/render.ts';
import { isEmpty } from '../go-template/value.ts';
import { chartAt, chartNameIn, isChartFolder, publishedFrom } from '../helm/locate.ts';
import type { ChartRequest } from '../helm/release.ts';
import { type Setting, settingOf, typedSetting, withSettings } from '../helm/settings.ts';
import { type Layer, layerInFile, SECRET } from '../helm/values.ts';
import { reshape } from '../recipes/template.ts';
import { listIn, type State, settingIn } from './state.ts';
import { dialectIn, templateData } from './templates.ts';
import { layersOfEntry, layersOfSecrets } from './values.ts';

/** `folder` holds manifests or a kustomization, which helmfile wraps in a chart. */
export type HelmfileRelease = ChartRequest & { readonly folder?: string | undefined };

const MOST_INHERITANCE = 6;
// helmfile renders a release again until it stops changing, as its fields may refer to each other.
const PASSES = 3;

/** The releases that the state's environment installs, or may. `repositories` are those of all helmfiles. */
export function releasesIn(state: State, repositories: readonly Field[]): HelmfileRelease[] {
  const everyone = [settingIn(state, 'defaultInherit')?.value ?? []].flat().map(String);
  return listIn(state, 'releases').flatMap((written) => {
    const { value, origin } = inherited(written, state, everyone);
    return (
      releaseFrom(
        fieldOf(asResource(value, origin, 'Release')),
        state,
        state.undecided.has(written.value),
        repositories,
      ) ?? []
    );
  });
}

/** Lists are joined, templates first. For anything else the last to set it wins. */
function inherited(release: Field, state: State, everyone: readonly string[], depth = 0): Sourced {
  const entries = release
    .at('inherit')
    .items()
    .map((entry) => ({ name: textOf(entry.at('template')) ?? '', except: entry.at('except').strings() }));
  const implied = everyone
    .filter((name) => !entries.some((entry) => entry.name === name))
    .map((name) => ({ name, except: [] as string[] }));
  const sources = (depth < MOST_INHERITANCE ? [...implied, ...entries].slice(0, MOST_INHERITANCE) : []).flatMap(
    ({ name, except }) => {
      const template = settingIn(state, 'templates', name);
      return template ? [{ source: inherited(template, state, [], depth + 1), except }] : [];
    },
  );
  const merged: JsonObject = {};
  for (const { source, except } of [...sources, { source: sourcedAt(release), except: [] as string[] }]) {
    for (const key of Object.keys(isObject(source.value) ? source.value : {}).filter(
      (each) => !except.includes(each),
    )) {
      const own = childAt(source, key) as Sourced;
      const earlier = childAt({ value: merged, origin: release.origin }, key);
      if (Array.isArray(earlier?.value)) setOwn(merged, key, listFrom([earlier, own].flatMap(itemsOf)));
      else if (!earlier || own.value === false || !isEmpty(own.value)) {
        setOwn(merged, key, own.value);
        attribute(merged, key, own.origin);
      }
    }
  }
  return { value: merged, origin: release.origin };
}

function releaseFrom(
  spec: Field,
  state: State,
  isUndecided: boolean,
  repositories: readonly Field[],
): HelmfileRelease | undefined {
  const dialect = dialectIn(state);
  let facts: JsonObject = {};
  const fill = (value: Json | undefined) => {
    const text = textOf({ value }) ?? '';
    return text.includes('{{') ? fillText(text, templateData(state.environment, facts), dialect).trim() : text;
  };
  for (let pass = 0; pass < PASSES; pass++) {
    const [Name = '', Namespace = '', Chart = '', ChartVersion = ''] = ['name', 'namespace', 'chart', 'version'].map(
      (key) => fill(spec.at(key).value),
    );
    const Labels = Object.assign({}, spec.at('labels').value, settingIn(state, 'commonLabels')?.value);
    facts = { Name, Namespace, Chart, ChartVersion, Labels };
  }
  const name = String(facts.Name);
  const condition = fill(spec.at('conditionTemplate').value) || fill(spec.at('condition').value) || 'true';
  const isOn = /^(?:true|false)$/i.test(condition)
    ? condition.toLowerCase()
    : (valueAt(state.environment.values.value, condition.split('.')) ?? isUnresolved(condition));
  const installed = fill(spec.at('installedTemplate').value) || String(spec.at('installed').value);
  if (!name || !facts.Chart || String(isOn) === 'false' || installed === 'false') return undefined;

  const namespace =
    textOf(settingIn(state, 'namespace') ?? { value: undefined }) || String(facts.Namespace) || undefined;
  const at = fieldOf({ ...spec.resource, group: 'helmfile', name, namespace }, 'name');
  const onMissing = (
    spec.at('missingFileHandler').isSet ? spec.at('missingFileHandler') : settingIn(state, 'missingFileHandler')
  )?.string();
  const context = { ...state, data: templateData(state.environment, facts), onMissing };
  const filled = (layer: Layer): Layer =>
    layer && { ...layer, value: rewriteStrings(layer, '{{', (text) => ({ value: fill(text) })) };
  const layersOf = (entry: Field) =>
    layersOfEntry(entry, context, typeof entry.value === 'string' ? fill(entry.value) : entry.value);
  const layers = [
    ...spec
      .at('valuesTemplate')
      .items()
      .flatMap((entry) => (isObject(entry.value) ? layersOf(entry).map(filled) : layersOf(entry))),
    ...spec.at('values').items().flatMap(layersOf),
    ...spec
      .at('secrets')
      .items()
      .flatMap(({ value }) => layersOfSecrets(fill(value), context)),
  ];
  const settings = [
    ...spec
      .at('setTemplate')
      .items()
      .map((item) => settingFrom(item, fill)),
    ...spec
      .at('set')
      .items()
      .map((item) => settingFrom(item)),
    ...spec
      .at('setString')
      .items()
      .map((item) => settingOf(item.at('name').string(), item.at('value'), true)),
  ];
  // A program that rewrites the output may change anything, as may a switch that cannot be read.
  const isOpen =
    isUndecided ||
    isUnresolved(installed) ||
    spec.at('postRenderer').isSet ||
    spec.at('transformers').isSet ||
    settingIn(state, 'helmDefaults', 'postRenderer');
  const own = (key: string) => (spec.at(key).isSet ? spec.at(key) : settingIn(state, key));
  return {
    at,
    name,
    namespace,
    ...chartOf(String(facts.Chart), String(facts.ChartVersion) || undefined, state, repositories),
    layers: [
      ...withSettings(
        layers,
        settings.filter((each) => each !== undefined),
      ),
      ...(isOpen ? [undefined] : []),
    ],
    kubeVersion: own('kubeVersion')?.string(),
    apiVersions: own('apiVersions')?.strings(),
    postRenderers: patchesOf(spec, state),
  };
}

/** Undefined for an entry without a value, which helmfile leaves out. */
function settingFrom(
  item: Field,
  fill = (value: Json | undefined) => textOf({ value }) ?? String(value ?? ''),
): Setting | undefined {
  const path = fill(item.at('name').value);
  const typed = (value: Json | undefined) =>
    fill(value).includes('ref+') ? SECRET : typedSetting(fill(value) || String(value));
  const [value, values, file] = [item.at('value'), item.at('values'), item.at('file')];
  if (value.isSet && value.value !== '') return { path, value: typed(value.value), origin: value.origin };
  if (file.isSet) return { path, value: '<file>', origin: file.origin };
  return values.isSet
    ? { path, value: values.items().map((each) => typed(each.value)), origin: values.origin }
    : undefined;
}

function chartOf(
  written: string,
  version: string | undefined,
  state: State,
  repositories: readonly Field[],
): Partial<HelmfileRelease> & Pick<ChartRequest, 'chart'> {
  const { workspace } = state;
  const path = resolve(state.directory, written);
  if (!isUnresolved(written) && workspace.contains(path) && workspace.fs.stat(path)?.kind === 'directory')
    return { chart: chartNameIn(path), ...(isChartFolder(path, workspace) ? { directory: path } : { folder: path }) };
  if (isUnresolved(written)) return { chart: undefined };
  const [alias, ...rest] = written.split('/');
  const isNamed = (repository: Field) => repository.at('name').value === alias;
  const remoteIn = (declared: Field | undefined) => {
    const url = urlOf(declared);
    const named = !url
      ? chartAt(written)
      : declared?.at('oci').value === true
        ? chartAt(['oci:/', url.replace('oci://', ''), ...rest].join('/'))
        : { chart: chartNameIn(written), repository: url };
    return { ...named, ...(version && { version }) };
  };
  const own = listIn(state, 'repositories').findLast(isNamed);
  const directory = /^[\w-]+\/[\w.-]+$/.test(written) ? publishedFrom(remoteIn(own), workspace) : undefined;
  // helmfile adds a repository to helm's own list, where it then serves every other helmfile.
  const [shared, ...rivals] = own || directory ? [own] : uniqueBy(repositories.filter(isNamed), urlOf);
  return { ...remoteIn(rivals.length === 0 ? shared : undefined), directory };
}

const urlOf = (repository: Field | undefined) => repository?.at('url').string()?.replace(/\/$/, '');

/** In the shape of Flux's post-renderers. */
function patchesOf(spec: Field, { workspace, directory }: State): Field | undefined {
  const read = (key: string) =>
    spec
      .at(key)
      .items()
      .map((item) => {
        const document =
          typeof item.value === 'string' ? layerInFile(resolve(directory, item.value), workspace) : undefined;
        return document ? fieldOf(asResource(document.value, document.origin, 'Patch')) : item;
      });
  const kustomize = { patchesStrategicMerge: read('strategicMergePatches'), patchesJson6902: read('jsonPatches') };
  return Object.values(kustomize).flat().length > 0
    ? reshape(spec, { postRenderers: [{ kustomize }] }).at('postRenderers')
    : undefined;
}
