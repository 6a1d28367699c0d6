import { join } from 'node:path';
import { basename, dirname, normalize } from 'node:path/posix';
import { minimatch } from 'minimatch';
import { showsStorage } from '../../catalog/formats.ts';
import { type Field, fieldOf } from '../../core/field.ts';
import { isObject, type Json, type JsonObject } from '../../core/json.ts';
import { fileOf, type Sourced, withValueAt } from '../../core/origin.ts';
import { type Resource, toResource } from '../../core/resource.ts';
import { rewriteStrings } from '../../core/rewrite.ts';
import { setField, sourcedAt } from '../../core/sourced.ts';
import { textOf } from '../../core/text.ts';
import { isUnresolved } from '../../core/unresolved.ts';
import { parseEmbedded } from '../../source/embedded.ts';
import { displayPath } from '../../source/paths.ts';
import type { Workspace } from '../../source/workspace.ts';
import { memoize } from '../../util/collections.ts';
import type { ArgoCluster, DeployContext, Deployer } from '../deployer.ts';
import { strategicMerge } from '../kustomize/strategic-merge.ts';
import { COMPOSITION_LIMITS } from '../limits.ts';
import { entriesOf } from '../read.ts';
import { fixedPart } from '../sources.ts';
import { RENDER_FIRST, type Rendering, Trace } from '../trace.ts';
import { matchesAcrossFolders } from './application.ts';
import { fillTemplate, normalized } from './template.ts';

export function applicationSet(resource: Resource, context: DeployContext): Deployer {
  return { resource, destination: undefined, isReady: () => true, render: () => render(resource, context) };
}

function render(set: Resource, context: DeployContext): Rendering {
  const trace = new Trace(fileOf(set));
  const spec = fieldOf(set, 'spec');
  const resources = spec
    .at('generators')
    .items()
    .flatMap((generator) =>
      parametersOf(generator, {}, context, trace).flatMap(
        (each) => applicationFrom(spec, generator, each, trace) ?? [],
      ),
    );
  return { resources, gaps: [], trace };
}

function applicationFrom(spec: Field, generator: Field, parameters: JsonObject, trace: Trace): Resource | undefined {
  const own = generator
    .entries()
    .find(([, settings]) => settings.at('template').isSet)?.[1]
    .at('template');
  const shared = sourcedAt(spec.at('template'));
  const template = (own && strategicMerge(shared, sourcedAt(own), false)) ?? shared;
  const plain = rewriteStrings(template, '{{', (text) => ({ value: fillTemplate(text, parameters) }));
  const { value } = patched({ value: plain, origin: template.origin }, spec.at('templatePatch'), parameters, trace);
  if (!isObject(value)) return undefined;
  const typed = withValueAt(withValueAt(value, ['apiVersion'], 'argoproj.io/v1alpha1'), ['kind'], 'Application');
  const application = toResource(typed, template.origin);
  const { namespace } = spec.resource;
  return application && namespace ? setField(application, ['metadata', 'namespace'], namespace) : application;
}

function patched(application: Sourced, templatePatch: Field, parameters: JsonObject, trace: Trace): Sourced {
  const text = textOf(templatePatch);
  if (!text) return application;
  const [patch] = parseEmbedded(fillTemplate(text, parameters), templatePatch.origin);
  if (patch?.fault && /^\s*(?:sources?|destination|syncPolicy):/m.test(text)) {
    const reason = 'the templatePatch of an ApplicationSet depends on what is not in these files';
    trace.skip(templatePatch, reason, { step: RENDER_FIRST, isStorage: showsStorage(text) });
  }
  return (patch && isObject(patch.value) && strategicMerge(application, patch, false)) || application;
}

/** `outer` holds what the first generator of a matrix gives the second. */
function parametersOf(generator: Field, outer: JsonObject, context: DeployContext, trace: Trace): JsonObject[] {
  return generate(generator, outer, context, trace).filter(matcherOf(generator.at('selector')));
}

function matcherOf(selector: Field): (parameters: JsonObject) => boolean {
  const requirements = [
    ...selector
      .at('matchLabels')
      .entries()
      .map(([key, at]) => ({ key, operator: 'In', values: [textOf(at)] })),
    ...selector
      .at('matchExpressions')
      .items()
      .map((item) => ({
        key: textOf(item.at('key')),
        operator: textOf(item.at('operator')),
        values: item.at('values').items().map(textOf),
      })),
  ];
  return (parameters) =>
    requirements.every(({ key, operator, values }) => {
      const value = fillTemplate(`{{${key}}}`, parameters);
      const isSet = value !== `{{${key}}}`;
      if ((isSet ? isUnresolved(value) : NOT_RUN in parameters) || values.some(isUnresolved)) return true;
      const isMet = operator === 'In' || operator === 'NotIn' ? isSet && values.includes(value) : isSet;
      return isMet === (operator === 'In' || operator === 'Exists');
    });
}

/** Marks parameters of which some come from a cluster or a service, so that one that is missing is unknown. */
const NOT_RUN = '(not run)';

function generate(generator: Field, outer: JsonObject, context: DeployContext, trace: Trace): JsonObject[] {
  const inner = (field: Field | undefined, given: JsonObject) =>
    field ? parametersOf(field, given, context, trace) : [];
  if (generator.at('list', 'elements').isSet && !generator.at('list', 'elementsYaml').isSet) {
    const elements = generator.at('list', 'elements').items();
    return elements.flatMap(({ value }) => (isObject(value) ? [filled(value, generator, outer)] : []));
  }
  if (generator.at('git').isSet && context.sources.isOwn(generator.at('git'))) {
    return fromGit(generator.at('git'), outer, context, trace).map((each) => withValues(each, generator.at('git')));
  }
  if (generator.at('clusters').isSet && context.argoClusters.length > 0) {
    const matches = matcherOf(generator.at('clusters', 'selector'));
    return context.argoClusters
      .filter(({ labels }) => matches({ 'argocd.argoproj.io/secret-type': 'cluster', ...labels }))
      .map((cluster) => withValues(parametersOfCluster(cluster), generator.at('clusters')));
  }
  if (generator.at('matrix').isSet) {
    const [first, second] = generator.at('matrix', 'generators').items();
    const product: JsonObject[] = [];
    for (const left of inner(first, outer)) {
      if (product.length > COMPOSITION_LIMITS.deployments) break;
      for (const right of inner(second, { ...outer, ...left })) product.push({ ...right, ...left });
    }
    return product;
  }
  if (generator.at('merge').isSet) {
    const [base = [], ...overrides] = generator
      .at('merge', 'generators')
      .items()
      .map((field) => inner(field, outer));
    const keys = generator.at('merge', 'mergeKeys').strings();
    const keyOf = (parameters: JsonObject) => keys.map((key) => fillTemplate(`{{${key}}}`, parameters)).join();
    const byKey = overrides.map((list) => new Map(list.map((each) => [keyOf(each), each])));
    return base.map((each) => Object.assign({ ...each }, ...byKey.map((index) => index.get(keyOf(each)))));
  }
  // The others ask a cluster or a service. One application with unknown parameters stands for all that they give.
  const [, settings = generator] = generator.entries().find(([key]) => key !== 'selector') ?? [];
  return [withValues({ [NOT_RUN]: true }, settings)];
}

function parametersOfCluster({
  name,
  server = `https://${name}`,
  labels = {},
  annotations = {},
}: ArgoCluster): JsonObject {
  const metadata = { labels, annotations };
  // Outside a Go template, a label is one parameter whatever dots its key holds.
  const flat = Object.entries(metadata).flatMap(([part, pairs]) =>
    Object.entries(pairs).map(([key, value]) => [`metadata.${part}.${key}`, value]),
  );
  return { ...Object.fromEntries(flat), name, nameNormalized: normalized(name), server, metadata };
}

function filled(value: JsonObject, at: Field, parameters: JsonObject): JsonObject {
  const rewrite = (text: string) => ({ value: fillTemplate(text, parameters) });
  return rewriteStrings({ ...sourcedAt(at), value }, '{{', rewrite) as JsonObject;
}

function withValues(parameters: JsonObject, settings: Field): JsonObject {
  const { value } = settings.at('values');
  return isObject(value) ? { ...parameters, values: filled(value, settings, parameters) } : parameters;
}

const NEW_GLOBBING = /enable[._-]new[._-]git[._-]file[._-]globbing(?!["']?\s*[:=]\s*["']?false)/i;
const hasNewGlobbing = memoize(({ files }: Workspace) =>
  files.some(({ text }) => /globbing/i.test(text) && NEW_GLOBBING.test(text)),
);

function fromGit(git: Field, outer: JsonObject, context: DeployContext, trace: Trace): JsonObject[] {
  const { workspace, sources } = context;
  const isFiles = git.at('files').isSet;
  const patterns = git
    .at(isFiles ? 'files' : 'directories')
    .items()
    .map((item) => ({
      pattern: normalize(fillTemplate(textOf(item.at('path')) ?? '', outer).slice(0, 1000)).replace(/\/$/, ''),
      isExcluded: item.at('exclude').value === true,
    }));
  const below = (folder: string, depth: number): string[] =>
    entriesOf(folder, workspace).flatMap(({ name, kind }) => {
      const path = join(folder, name);
      if (workspace.skips?.(path)) return [];
      if (kind !== 'directory') return isFiles && kind === 'file' ? path : [];
      return name.startsWith(isFiles ? '.git' : '.')
        ? []
        : [...(isFiles ? [] : [path]), ...(depth > 1 ? below(path, depth - 1) : [])];
    });
  const found = new Set<string>();
  for (const { pattern } of patterns.filter(({ isExcluded }) => !isExcluded)) {
    const start = join(sources.root, dirname(`${fixedPart(pattern).replace(/\/$/, '/*')}`));
    if (pattern.includes('{{')) context.perhapsDeployed.push(start);
    const depth = isFiles ? COMPOSITION_LIMITS.depth : pattern.split('/').length;
    for (const path of workspace.contains(start) ? below(start, depth) : []) found.add(displayPath(sources.root, path));
  }
  // Go's path.Match for folders. For files it is git ls-files, unless Argo CD is told to use the newer patterns.
  const matches = (path: string, pattern: string) =>
    isFiles && !hasNewGlobbing(workspace)
      ? matchesAcrossFolders(path, pattern, { nobrace: true })
      : minimatch(path, pattern, { nobrace: true, noext: true, dot: true, noglobstar: !isFiles });
  const isMatched = (path: string, isExcluded: boolean) =>
    patterns.some((each) => each.isExcluded === isExcluded && matches(path, each.pattern));
  const prefix = textOf(git.at('pathParamPrefix'));
  return [...found]
    .filter((path) => isMatched(path, false) && !isMatched(path, true))
    .flatMap((path) => {
      const place = { path: isFiles ? describe(dirname(path), basename(path)) : describe(path) };
      const own: JsonObject = prefix ? { [prefix]: place } : place;
      if (!isFiles) return [own];
      const file = workspace.file(join(sources.root, path));
      trace.paths.push(file.path);
      const content: Json = file.documents[0]?.value ?? {};
      return [content].flat().flatMap((each) => (isObject(each) ? [{ ...each, ...own }] : []));
    });
}

function describe(path: string, filename?: string): JsonObject {
  const name = basename(path);
  const file: JsonObject = filename ? { filename, filenameNormalized: normalized(filename) } : {};
  return { path, basename: name, basenameNormalized: normalized(name), segments: path.split('/'), ...file };
}
