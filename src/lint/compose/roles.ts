import { basename, dirname, join } from 'node:path';
import { groupBy, memoize, remember } from '../data/collections.ts';
import { textOf } from '../data/text.ts';
import type { SourceFile } from '../source/file.ts';
import { foldersAbove, resolveIn } from '../source/paths.ts';
import { STDIN_NAME, type Workspace } from '../source/workspace.ts';
import { isKustomization, KUSTOMIZATION_NAMES, readKustomization } from './kustomize/kustomization.ts';

/** The part that each file plays, as far as can be told without building anything. */
export interface Roles {
  /** The kustomizations that no other includes, each with every path that it names, directly or not. */
  readonly roots: ReadonlyMap<SourceFile, ReadonlySet<string>>;
  /** The files of each chart, by its folder. Subcharts belong to their parent. */
  readonly charts: ReadonlyMap<string, readonly SourceFile[]>;
  /** The files that belong to no kustomization or chart. */
  readonly loose: readonly SourceFile[];
  /** The loose files that the kustomization beside them leaves out, where that one is in charge of the folder. */
  readonly leftOut: ReadonlySet<string>;
}

export function rolesIn(workspace: Workspace): Roles {
  const charts = new Map<string, SourceFile[]>();
  for (const file of workspace.files) if (file.name === 'Chart.yaml') charts.set(file.directory, []);
  const chartAround = chartFinder(charts, workspace);

  const kustomizations = new Map<string, SourceFile>();
  const others: SourceFile[] = [];
  for (const file of workspace.files) {
    const { directory: folder, name } = file;
    const chart = chartAround(folder);
    const isBuilt = KUSTOMIZATION_NAMES.includes(name) && (chart ?? folder) === folder && isKustomization(file);
    if (isBuilt && !kustomizations.has(folder)) kustomizations.set(folder, file);
    else if (chart) charts.get(chart)?.push(file);
    else if (name !== STDIN_NAME) others.push(file);
  }
  for (const [folder, files] of charts) if (files.length === 0) charts.delete(folder);

  const reach = (start: SourceFile): Set<string> => {
    const paths = new Set([start.path, dirname(start.path)]);
    for (const path of paths) {
      const file = kustomizations.get(path);
      for (const named of file ? [file.path, ...pathsNamedBy(file)] : []) paths.add(named);
    }
    return paths;
  };
  const all = [...kustomizations.values()];
  const named = new Set(all.flatMap(pathsNamedBy));
  const roots = new Map<SourceFile, Set<string>>();
  const covered = new Set<string>();
  // Those left over after the unnamed ones include each other in a cycle.
  for (const file of [...all.filter(({ path }) => !named.has(dirname(path))), ...all]) {
    if (covered.has(file.path)) continue;
    const paths = reach(file);
    for (const path of paths) covered.add(path);
    roots.set(file, paths);
  }
  const loose = others.filter(({ path }) => !named.has(path));
  return { roots, charts, loose, leftOut: leftOut(loose, kustomizations) };
}

/** A kustomization that takes a few files from a large folder of manifests says nothing about the others. */
function leftOut(loose: readonly SourceFile[], kustomizations: ReadonlyMap<string, SourceFile>): Set<string> {
  const paths = new Set<string>();
  for (const [folder, files] of groupBy(loose, ({ directory }) => directory)) {
    const kustomization = kustomizations.get(folder);
    if (!kustomization) continue;
    const isInCharge = files.length <= 2 * pathsNamedBy(kustomization).length;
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
    (chart !== root || folder === root || /^[\\/](?:templates|charts|crds|ci)\b/.test(folder.slice(root.length)));
  return (folder) =>
    remember(known, folder, () => foldersAbove(join(folder, '_'), root).findLast((chart) => holds(chart, folder)));
}

const pathsNamedBy = memoize((file: SourceFile): string[] => {
  const kustomization = readKustomization(file);
  const generators = kustomization.list('configMapGenerator', 'secretGenerator');
  const fields = [
    ...kustomization.list('resources', 'bases', 'components', 'patchesStrategicMerge', 'crds'),
    ...kustomization.list('configurations', 'generators', 'transformers', 'validators'),
    ...kustomization.list('patches', 'patchesJson6902', 'replacements').flatMap((item) => [item, item.at('path')]),
    ...kustomization
      .list('helmCharts')
      .flatMap((item) => [item.at('valuesFile'), ...item.at('additionalValuesFiles').items()]),
  ];
  const sources = generators.flatMap((item) => [...item.at('files').items(), ...item.at('envs').items()]);
  return [...fields.map(textOf), ...sources.map((field) => textOf(field)?.replace(/^[^=]*=/, ''))].flatMap((path) =>
    path ? resolveIn(kustomization.directory, path) : [],
  );
});
