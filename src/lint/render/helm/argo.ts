import { resolve } from 'node:path';
import { type Field, fieldOf } from '../../core/field.ts';
import { rewriteStrings } from '../../core/rewrite.ts';
import { textOf } from '../../core/text.ts';
import { isUnresolved, UNKNOWN_TEXT } from '../../core/unresolved.ts';
import type { Workspace } from '../../source/workspace.ts';
import { unique } from '../../util/collections.ts';
import { filesMatching } from '../read.ts';
import { repositoryOf, type Sources, sourcesIn } from '../sources.ts';
import { chartAt, chartNameIn } from './locate.ts';
import { passedDown } from './passed-down.ts';
import type { ChartRequest } from './release.ts';
import { type Setting, typedSetting, withSettings } from './settings.ts';
import { type Layer, layerInFile, layerInText, layerOf } from './values.ts';

interface Tools {
  readonly workspace: Workspace;
  readonly sources: Sources;
}

/** The chart of an Argo CD source. `directory` is given for a chart in this repository. */
export function argoChart(source: Field, directory: string | undefined, tools: Tools): ChartRequest {
  const { workspace } = tools;
  const helm = source.at('helm');
  const destination = textOf(fieldOf(source.resource, 'spec', 'destination', 'namespace'));
  const variables: Readonly<Record<string, string | undefined>> = {
    ARGOCD_APP_NAME: source.resource.name,
    ARGOCD_APP_NAMESPACE: destination,
    ARGOCD_APP_PROJECT_NAME: textOf(fieldOf(source.resource, 'spec', 'project')),
    ARGOCD_APP_SOURCE_PATH: textOf(source.at('path')),
    ARGOCD_APP_SOURCE_TARGET_REVISION: textOf(source.at('targetRevision')),
  };
  const expand = (field: Field) =>
    String(field.value ?? '').replace(
      /\$(?:\{(ARGOCD_\w+)\}|(ARGOCD_\w+))/g,
      (written, braced, bare) => variables[braced ?? bare] ?? written,
    );

  const written = helm.at('valueFiles').items().map(expand);
  const isPacked = (path: string) => !directory && /^[\w.][\w./-]*$/.test(path);
  const inline = helm.at('valuesObject').isSet ? layerOf(helm.at('valuesObject')) : layerInText(helm.at('values'));
  const isFromSet = source.resource.origin.path.at(-1) === 'template';
  const settingAt = (parameter: Field, key: string, value: Setting['value']): Setting => ({
    path: parameter.at('name').string(),
    value,
    origin: parameter.at(key).origin,
  });
  const parameters = helm
    .at('parameters')
    .items()
    .map((parameter) => {
      const text = expand(parameter.at('value'));
      return settingAt(parameter, 'value', parameter.at('forceString').value === true ? text : typedSetting(text));
    });
  const fromFiles = helm
    .at('fileParameters')
    .items()
    .map((parameter) => settingAt(parameter, 'path', '<file>'));
  const files = valueFiles(
    written.filter((path) => !isPacked(path)),
    source,
    directory,
    tools,
  );
  return {
    at: source,
    name: helm.at('releaseName').string() || source.resource.name,
    namespace: helm.at('namespace').string() || destination,
    ...(directory ? { chart: chartNameIn(directory), directory } : remoteChart(source)),
    packedValuesFiles: written.filter((path) => isPacked(path) && path !== 'values.yaml'),
    layers: withSettings(
      [...files, ...passedDown(isFromSet ? withUnknowns(inline) : inline, source.resource, workspace)],
      [...parameters, ...fromFiles],
    ),
    isRenderOnly: true,
    kubeVersion: helm.at('kubeVersion').string(),
    apiVersions: helm.at('apiVersions').strings(),
  };
}

/** A parameter that an ApplicationSet left open is not YAML where a chart prints it unquoted. */
function withUnknowns(layer: Layer): Layer {
  const hide = (text: string) => ({ value: text.replace(/^\{\{\s*\.?[a-z][\w.-]*\s*\}\}/, UNKNOWN_TEXT) });
  return layer && { value: rewriteStrings(layer, '{{', hide), origin: layer.origin };
}

function remoteChart(source: Field): Pick<ChartRequest, 'chart' | 'repository' | 'version'> {
  const [url, name, path] = ['repoURL', 'chart', 'path'].map((key) => source.at(key).string()?.replace(/\/$/, ''));
  const version = source.at('targetRevision').string();
  if (url?.startsWith('oci://'))
    return { ...chartAt(name && !url.endsWith(`/${name}`) ? `${url}/${name}` : url), version };
  if (!name) return { chart: chartNameIn(path === '.' ? url : path), version };
  // Argo CD writes a registry without a scheme.
  return url && !url.includes('://')
    ? { ...chartAt(`oci://${url}/${name}`), version }
    : { chart: chartNameIn(name), repository: url, version };
}

/** A pattern gives its files in the order of their names, less those that are listed by name. */
function valueFiles(written: readonly string[], source: Field, directory: string | undefined, tools: Tools): Layer[] {
  const { workspace, sources } = tools;
  const entries = written.map((text) => {
    const [, reference, rest = text] = /^\$(?!ARGOCD_)([\w-]+)(\/.*)$/.exec(text) ?? [];
    const owner = reference ? sourcesIn(source.resource).find((each) => each.at('ref').value === reference) : source;
    const start = rest.startsWith('/') ? sources.root : directory;
    const isReadable = owner && start && (reference || directory) && !isUnresolved(rest) && !rest.includes('://');
    const path = isReadable ? resolve(start, `./${rest}`) : undefined;
    const isOwn = owner && ((directory && repositoryOf(owner) === repositoryOf(source)) || sources.isOwn(owner));

    const paths = path && (isOwn || !directory) ? filesMatching(path, workspace) : [];
    return { owner, paths, isNamed: paths[0] === path, isReadable, isHere: isOwn || paths.length > 0 };
  });
  const named = new Set(entries.flatMap(({ paths, isNamed }) => (isNamed ? paths : [])));
  const here = new Set(entries.flatMap(({ owner, isHere }) => (isHere ? [owner?.value] : [])));
  const ignoresMissing = source.at('helm', 'ignoreMissingValueFiles').value === true;
  const paths = entries.flatMap(({ owner, paths, isNamed, isReadable }): (string | undefined)[] => {
    if (paths.length > 0) return isNamed ? paths : paths.filter((path) => !named.has(path));
    // A file of another repository is not missing, only unread.
    return ignoresMissing && isReadable && here.has(owner?.value) ? [] : [undefined];
  });
  return unique(paths.toReversed())
    .reverse()
    .map((path) => (path === undefined ? undefined : layerInFile(path, workspace)));
}
