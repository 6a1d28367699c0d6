import { basename, dirname } from 'node:path';
import { hasWord, means } from '../catalog/layout.ts';
import { fieldOf } from '../core/field.ts';
import { fileOf } from '../core/origin.ts';
import type { Resource } from '../core/resource.ts';
import { textOf } from '../core/text.ts';
import { installChart } from '../render/helm/inflate.ts';
import { standaloneChart } from '../render/helm/standalone.ts';
import type { Kustomize } from '../render/kustomize/build.ts';
import { readKustomization } from '../render/kustomize/kustomization.ts';
import { readManifests } from '../render/read.ts';
import { type Rendering, Trace } from '../render/trace.ts';
import type { SourceFile } from '../source/file.ts';
import type { Workspace } from '../source/workspace.ts';
import { lazy, memoize } from '../util/collections.ts';
import type { Roles } from './roles.ts';

/** Something that is applied as a whole. A deployment is all that Flux or Argo CD bring one cluster from one root. */
export interface Unit {
  readonly nature: 'file' | 'kustomization' | 'overlay' | 'component' | 'chart' | 'installation' | 'deployment';
  /** Absolute: the file, or the folder. */
  readonly path: string;
  /** The folder that it lies in or is. */
  readonly directory: string;
  readonly renderings: readonly Rendering[];
  /** For a deployment: the folder that its paths start from. */
  readonly sourceRoot?: string | undefined;
  /** The name of its cluster, if its tool gives one. Units of one name are one target. */
  readonly destination?: string | undefined;
}

/** A file, kustomization or chart that no kustomization includes. It is read only when its units are asked for. */
export interface Root {
  readonly nature: Unit['nature'];
  /** What reading it starts from: the file, the kustomization file or the chart's folder. */
  readonly path: string;
  readonly directory: string;
  /** All that it may read. */
  readonly files: () => readonly SourceFile[];
  /** A chart has one for each values file, and an installation one for each cluster. */
  readonly units: () => readonly Unit[];
}

export function findRoots(found: Roles, workspace: Workspace, kustomize: Kustomize): Root[] {
  const kustomizations = [...found.roots].map(([file, paths]) => kustomizationRoot(file, paths, workspace, kustomize));
  const charts = [...found.charts].map(
    ([directory, files]): Root => ({
      nature: 'chart',
      path: directory,
      directory,
      files: () => files,
      units: lazy(() => chartUnits(directory, workspace)),
    }),
  );
  return [...kustomizations, ...charts, ...found.loose.map((file) => fileRoot(file, workspace))];
}

const filesByPath = memoize(({ files }: Workspace) => new Map(files.map((file) => [file.path, file])));

/** `paths` are all that it names, directly or not. */
export function kustomizationRoot(
  file: SourceFile,
  paths: ReadonlySet<string>,
  workspace: Workspace,
  kustomize: Kustomize,
): Root {
  const { directory } = file;
  const { isComponent } = readKustomization(file);
  const nature = isComponent ? 'component' : isOverlay(file) ? 'overlay' : 'kustomization';
  const render = () => (isComponent ? withoutHost(kustomize.build(file)) : kustomize.build(file));
  return {
    nature,
    path: file.path,
    directory,
    files: lazy(() => [...paths].flatMap((path) => filesByPath(workspace).get(path) ?? [])),
    units: lazy(() => [{ nature, path: directory, directory, renderings: [render()] }]),
  };
}

/** A component that nothing uses is judged on its own objects. */
function withoutHost(rendering: Rendering): Rendering {
  return { ...rendering, gaps: [...rendering.gaps, { reason: 'a component is used by no kustomization' }] };
}

/** It builds on something outside its own folder, as its alternatives would. */
function isOverlay(file: SourceFile): boolean {
  const entries = readKustomization(file).list('resources', 'bases');
  return entries.some((entry) => /^(?:\.\/)?\.\.(?:\/|$)/.test(textOf(entry) ?? ''));
}

function chartUnits(directory: string, workspace: Workspace): Unit[] {
  return standaloneChart(directory, workspace).map(({ path, request }) => {
    const trace = new Trace();
    const renderings = [{ ...installChart(request, workspace, trace), trace }];
    return { nature: 'chart', path, directory, renderings };
  });
}

export function fileRoot(file: SourceFile, workspace: Workspace): Root {
  const { path, directory } = file;
  const read = (): Unit[] => {
    const trace = new Trace();
    const { resources, gaps } = readManifests(path, workspace, trace);
    if (resources.length + gaps.length === 0) return [];
    const whole = resources.filter((each) => !isFragment(each));
    if (whole.length < resources.length) trace.unchecked.push({ reason: 'a patch is used by no kustomization', path });
    return [{ nature: 'file', path, directory, renderings: [{ resources: whole, gaps, trace }] }];
  };
  return { nature: 'file', path, directory, files: () => [file], units: lazy(read) };
}

const CONTROLLERS = new Set(['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet']);
const REQUIRED = new Map([
  [
    'PersistentVolumeClaim',
    [
      ['spec', 'accessModes'],
      ['spec', 'resources'],
    ],
  ],
  [
    'PersistentVolume',
    [
      ['spec', 'accessModes'],
      ['spec', 'capacity'],
    ],
  ],
  ['StorageClass', [['provisioner']]],
]);

/** Whether an object that no kustomization names is plainly a patch, and so says nothing when read alone. */
function isFragment(resource: Resource): boolean {
  const object = fieldOf(resource);
  const isInPatchFile = () => {
    const path = fileOf(resource);
    return hasWord(basename(path), 'patches') || means(basename(dirname(path)), 'patches');
  };
  if (object.at('$patch').isSet) return true;
  if (CONTROLLERS.has(resource.kind)) {
    if (object.at('spec', 'selector').isSet) return false;
    const containers = object.at('spec', 'template', 'spec', 'containers').items();
    return containers.length === 0 || containers.some((container) => !container.at('image').isSet) || isInPatchFile();
  }
  return (REQUIRED.get(resource.kind)?.some((path) => !object.at(...path).isSet) ?? false) && isInPatchFile();
}
