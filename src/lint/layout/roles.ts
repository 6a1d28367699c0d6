import { basename, join, resolve } from 'node:path';
import { means, wordsOf } from '../catalog/layout.ts';
import type { Field } from '../core/field.ts';
import { textOf } from '../core/text.ts';
import { isKustomization, KUSTOMIZATION_NAMES, readKustomization } from '../render/kustomize/kustomization.ts';
import { isManifestName } from '../source/discover.ts';
import type { SourceFile } from '../source/file.ts';
import { foldersFrom, isInside } from '../source/paths.ts';
import { STDIN_NAME, type Workspace } from '../source/workspace.ts';
import { groupBy, memoize, remember } from '../util/collections.ts';
import { type Folders, segmentsOf } from './folders.ts';

/** The part that each file plays, as far as can be told without building anything. */
export interface Roles {
  /** By their folders. */
  readonly kustomizations: ReadonlyMap<string, SourceFile>;
  /** Every path that a kustomization names, directly or not. */
  pathsUnder(kustomization: SourceFile): ReadonlySet<string>;
  /** The kustomizations that no other includes, each with the paths under it. */
  readonly roots: ReadonlyMap<SourceFile, ReadonlySet<string>>;
  /** The files of each chart, by its folder. Subcharts belong to their parent. */
  readonly charts: ReadonlyMap<string, readonly SourceFile[]>;
  /** The files that belong to no kustomization or chart. */
  readonly loose: readonly SourceFile[];
  /** The loose files that the kustomization beside them leaves out, where that one is in charge of the folder. */
  readonly leftOut: ReadonlySet<string>;
}

export function rolesIn(workspace: Workspace, folders: Folders): Roles {
  const charts = new Map<string, SourceFile[]>();
  for (const file of workspace.files) if (file.name === 'Chart.yaml') charts.set(file.directory, []);
  const chartAround = chartFinder(charts, workspace);

  const kustomizations = new Map<string, SourceFile>();
  const others: SourceFile[] = [];
  for (const file of workspace.files) {
    const { directory: folder, name } = file;
    const chart = chartAround(folder);
    const isOfChart = chart !== undefined && isReadByHelm(file, chart, workspace);
    if (!isOfChart && KUSTOMIZATION_NAMES.includes(name) && isKustomization(file) && !kustomizations.has(folder)) {
      kustomizations.set(folder, file);
    } else if (isOfChart) charts.get(chart)?.push(file);
    else if (name !== STDIN_NAME) others.push(file);
  }
  for (const [folder, files] of charts) if (files.length === 0) charts.delete(folder);

  const pathsUnder = (start: SourceFile): Set<string> => {
    const paths = new Set([start.path, start.directory]);
    for (const path of paths) {
      const file = kustomizations.get(path);
      if (!file) continue;
      paths.add(file.path);
      for (const named of pathsNamedBy(file)) paths.add(named);
    }
    return paths;
  };
  // A test that builds on the real manifests does not take their place.
  const takenBy = (file: SourceFile, paths: Iterable<string>) =>
    folders.unnamedTests(file.directory) ? [...paths].filter((path) => folders.tests(path)) : [...paths];
  const all = [...kustomizations.values()];
  const named = new Set(all.flatMap((file) => takenBy(file, pathsNamedBy(file))));
  const roots = new Map<SourceFile, Set<string>>();
  const covered = new Set<string>();
  // Those left over after the unnamed ones include each other in a cycle.
  for (const file of [...all.filter(({ directory }) => !named.has(directory)), ...all]) {
    if (covered.has(file.path)) continue;
    const paths = pathsUnder(file);
    for (const path of takenBy(file, paths)) covered.add(path);
    roots.set(file, paths);
  }
  const loose = others.filter(({ path }) => !named.has(path));
  return { kustomizations, pathsUnder, roots, charts, loose, leftOut: leftOut(loose, kustomizations, workspace) };
}

const APP_KIND =
  /^ {0,4}(?:- )?"?kind"?: +["']?(?:PersistentVolume|StorageClass|Pod\b|Deployment|StatefulSet|DaemonSet|(?:Cron)?Job|Ceph|HelmRelease|Application)/m;

/** Guesses count only such files, so that a ConfigMap more or less changes none. */
export function holdsApp({ text }: Pick<SourceFile, 'text'>): boolean {
  return APP_KIND.test(text);
}

/** A kustomization that takes a few files from a large folder of manifests says nothing about the others. */
function leftOut(
  loose: readonly SourceFile[],
  kustomizations: ReadonlyMap<string, SourceFile>,
  workspace: Workspace,
): Set<string> {
  const paths = new Set<string>();
  const counts = (path: string) => !isManifestName(path) || !workspace.contains(path) || holdsApp(workspace.file(path));
  for (const [folder, files] of groupBy(loose, ({ directory }) => directory)) {
    const kustomization = kustomizations.get(folder);
    if (!kustomization) continue;
    // Taking the only app out of a kustomization does not make its folder a large one.
    const most = Math.max(1, 2 * pathsNamedBy(kustomization).filter(counts).length);
    const isInCharge = files.filter(holdsApp).length <= most;
    for (const { path } of files) if (isInCharge || kustomization.text.includes(basename(path))) paths.add(path);
  }
  return paths;
}

/** The outermost chart that holds a folder. A chart at the root of a repository leaves room for other things beside it. */
function chartFinder(
  charts: ReadonlyMap<string, unknown>,
  { root }: Workspace,
): (folder: string) => string | undefined {
  if (charts.size === 0) return () => undefined;
  const known = new Map<string, string | undefined>();
  const holds = (chart: string, folder: string) =>
    charts.has(chart) &&
    (chart !== root || folder === root || means(segmentsOf(folder, root)[0] ?? '', 'chartFolders'));
  return (folder) => remember(known, folder, () => foldersFrom(folder, root).findLast((chart) => holds(chart, folder)));
}

/** A manifest that lies beside the templates is applied by other means, unless a template loads it. */
function isReadByHelm(file: SourceFile, chart: string, workspace: Workspace): boolean {
  const segments = segmentsOf(file.path, chart);
  if (segments.slice(0, -1).some((name) => means(name, 'chartFolders'))) return true;
  if (KUSTOMIZATION_NAMES.includes(file.name)) return false;
  if (segments.some((name) => wordsOf(name).includes('values')) || file.text.includes('{{')) return true;
  if (file.name === 'Chart.yaml' || !/^"?kind"?:/m.test(file.text) || !/^"?metadata"?:/m.test(file.text)) return true;
  const templates = join(chart, 'templates');
  return workspace.files.some(
    (template) =>
      isInside(template.path, templates) &&
      template.text.includes('.Files') &&
      template.text.includes(segments[0] ?? ''),
  );
}

const itself = (item: Field) => [textOf(item)];
const itselfOrPath = (item: Field) => [textOf(item), textOf(item.at('path'))];
const valuesFiles = (item: Field) => [item.at('valuesFile'), ...item.at('additionalValuesFiles').items()].map(textOf);
const generatorSources = (item: Field) =>
  [...item.at('files').items(), ...item.at('envs').items()].map((field) => textOf(field)?.replace(/^[^=]*=/, ''));

/** The lists of a kustomization that name paths, and where each item has them. */
const NAMING_LISTS: readonly { keys: string[]; pathsIn(item: Field): (string | undefined)[] }[] = [
  { keys: ['resources', 'bases', 'components', 'patchesStrategicMerge', 'crds'], pathsIn: itself },
  { keys: ['configurations', 'generators', 'transformers', 'validators'], pathsIn: itself },
  { keys: ['patches', 'patchesJson6902', 'replacements'], pathsIn: itselfOrPath },
  { keys: ['helmCharts'], pathsIn: valuesFiles },
  { keys: ['configMapGenerator', 'secretGenerator'], pathsIn: generatorSources },
];

const pathsNamedBy = memoize((file: SourceFile): string[] => {
  const kustomization = readKustomization(file);
  return NAMING_LISTS.flatMap(({ keys, pathsIn }) => kustomization.list(...keys).flatMap(pathsIn))
    .filter((path): path is string => !!path)
    .map((path) => resolve(kustomization.directory, path));
});
