import { join } from 'node:path';
import { type MinimatchOptions, minimatch } from 'minimatch';
import { type Field, fieldOf } from '../../core/field.ts';
import { isObject, stringAt } from '../../core/json.ts';
import { fileOf } from '../../core/origin.ts';
import type { Resource } from '../../core/resource.ts';
import { setField, sourcedAt } from '../../core/sourced.ts';
import { type Contents, combine, NOTHING } from '../../core/target.ts';
import { textOf } from '../../core/text.ts';
import { isUnresolved } from '../../core/unresolved.ts';
import { displayPath } from '../../source/paths.ts';
import type { DeployContext, Deployer } from '../deployer.ts';
import { gapOfObject } from '../gaps.ts';
import { isEmpty } from '../go-template/value.ts';
import { argoChart } from '../helm/argo.ts';
import { installChart } from '../helm/inflate.ts';
import { kustomizationFileIn } from '../kustomize/kustomization.ts';
import { faultsIn } from '../kustomize/problems.ts';
import { strategicMerge } from '../kustomize/strategic-merge.ts';
import { withDefaultNamespace } from '../namespace.ts';
import { entriesOf, readManifests } from '../read.ts';
import { withoutCredentials } from '../references.ts';
import { fixedPart, sourcesIn } from '../sources.ts';
import { type Rendering, Trace } from '../trace.ts';

const OWN_CLUSTER = /^(?:in-cluster|https:\/\/kubernetes\.default(?:\.svc(?:\.cluster\.local)?)?(?::443)?\/?)$/;

const SKIP_MARK = '+argocd:skip-file-rendering';

export function argoApplication(resource: Resource, context: DeployContext): Deployer {
  const destination = fieldOf(resource, 'spec', 'destination');
  const cluster = textOf(destination.at('name')) || textOf(destination.at('server'));
  const isOwn = !cluster || OWN_CLUSTER.test(cluster) || isUnresolved(cluster);
  return {
    resource,
    destination: isOwn ? undefined : withoutCredentials(cluster).replace(/^https?:\/\/|\/$/g, ''),
    isReady: () => true,
    render: () => render(resource, context),
  };
}

function render(application: Resource, context: DeployContext): Rendering {
  const trace = new Trace(fileOf(application));
  const contents = combine(sourcesIn(application).map((source) => read(source, context, trace)));
  const namespace = fieldOf(application, 'spec', 'destination', 'namespace');
  const { resources, gaps } = withDefaultNamespace(contents, textOf(namespace), namespace.origin);
  // Argo CD neither applies nor prunes these: someone else looks after them.
  const skipped = resources
    .filter(isSkipped)
    .map((each) => gapOfObject(each, `Argo CD skips ${each.kind} ${each.name}`));
  return { resources: resources.filter((each) => !isSkipped(each)), gaps: gaps.concat(skipped), trace };
}

function isSkipped({ value }: Resource): boolean {
  return stringAt(value, 'metadata', 'annotations', 'argocd.argoproj.io/hook')?.trim() === 'Skip';
}

/** The source under the `.argocd-source` files in its folder, which may change all but where it is. */
function overridden(source: Field, folder: string, { workspace }: DeployContext, trace: Trace): Field {
  let merged = sourcedAt(source);
  for (const name of ['.argocd-source.yaml', `.argocd-source-${source.resource.name}.yaml`]) {
    const path = join(folder, name);
    if (workspace.fs.stat(path)?.kind !== 'file' || !workspace.contains(path)) continue;
    const file = workspace.file(path);
    trace.paths.push(path);
    trace.problems.push(...faultsIn(file, 'source override'));
    const [document] = file.documents;
    if (!document || !isObject(document.value)) continue;
    const { chart, path: _, repoURL, targetRevision, ...value } = document.value;
    merged = strategicMerge(merged, { value, origin: document.origin }, false) ?? merged;
  }
  return fieldOf(setField(source.resource, source.path, merged.value), ...source.path);
}

function read(written: Field, context: DeployContext, trace: Trace): Contents {
  const { workspace, kustomize, sources } = context;
  let source = written;
  const chart = (directory?: string) => installChart(argoChart(source, directory, context), workspace, trace);
  const path = textOf(source.at('path'));
  if (source.at('chart').isSet || textOf(source.at('repoURL'))?.startsWith('oci://')) return chart();
  if (path === undefined) return NOTHING;
  if (source.at('helm').isSet && !sources.isOwn(source)) return chart();
  if (isUnresolved(path)) context.perhapsDeployed.push(join(sources.root, fixedPart(path)));
  const folder = sources.folderOf(source, trace);
  if (typeof folder !== 'string') return { resources: [], gaps: folder.gaps };
  source = overridden(written, folder, context, trace);
  // Settings for a tool choose it, whatever the folder holds. Empty ones count as none.
  const asksFor = (tool: string) =>
    source
      .at(tool)
      .children()
      .some(({ value }) => !isEmpty(value));
  const file = asksFor('directory') ? undefined : kustomizationFileIn(folder, workspace);
  const isChart = workspace.fs.stat(join(folder, 'Chart.yaml')) && !asksFor('directory');
  if (isChart && (!file || asksFor('helm'))) return chart(folder);
  if (!file) return readFolder(folder, source.at('directory'), context, trace);
  const built = kustomize.build(file, source.at('kustomize').isSet ? source.at('kustomize') : undefined);
  trace.included.push(built.trace);
  return built;
}

/** In most of Argo CD's patterns a star also matches slashes. */
export function matchesAcrossFolders(path: string, pattern: string, options: MinimatchOptions = {}): boolean {
  const flat = (text: string) => text.replaceAll('/', '\x01');
  return minimatch(flat(path), flat(pattern.slice(0, 1000).replace(/\*+/g, '*')), { dot: true, ...options });
}

function readFolder(root: string, options: Field, { workspace }: DeployContext, trace: Trace): Contents {
  const matches = (path: string, key: string) => {
    const pattern = textOf(options.at(key));
    return pattern ? matchesAcrossFolders(displayPath(root, path), pattern) : undefined;
  };
  const visit = (folder: string): Contents[] =>
    entriesOf(folder, workspace).flatMap(({ name, kind }): Contents[] => {
      const path = join(folder, name);
      if (workspace.skips?.(path)) return [];
      if (kind === 'directory') return options.at('recurse').value === true && name !== '.git' ? visit(path) : [];
      if (!/\.(?:ya?ml|json|jsonnet)$/.test(name) || (kind !== 'file' && !workspace.contains(path))) return [];
      const { text } = workspace.file(path);
      if (matches(path, 'exclude') || matches(path, 'include') === false || text.includes(SKIP_MARK)) {
        trace.leftOut.push(path);
        return [];
      }
      if (name.endsWith('.jsonnet')) {
        return [{ resources: [], gaps: [{ reason: `${name} is Jsonnet, which was not evaluated` }] }];
      }
      return [readManifests(path, workspace, trace)];
    });
  return combine(visit(root));
}
