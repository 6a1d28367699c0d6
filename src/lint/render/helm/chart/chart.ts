import { join, resolve } from 'node:path';
import ignore from 'ignore';
import { Minimatch } from 'minimatch';
import maxSatisfying from 'semver/ranges/max-satisfying.js';
import { childOf, isObject, type Json, type JsonObject, stringAt } from '../../../core/json.ts';
import { textOf } from '../../../core/text.ts';
import { causeOf } from '../../../host/host.ts';
import { SourceFile } from '../../../source/file.ts';
import { CHART_LIMITS } from '../../../source/helm/archive.ts';
import { type Archive, opened, type RemoteChart } from '../../../source/helm/remote.ts';
import type { Workspace } from '../../../source/workspace.ts';
import { cachePer, lazy, memoize, remember } from '../../../util/collections.ts';
import { compareText } from '../../../util/words.ts';
import { isDriverChart } from '../catalogued.ts';
import { publishedFrom } from '../locate.ts';

type Files = ReadonlyMap<string, () => Buffer>;

export interface Chart {
  readonly name: string;
  /** Undefined for one from an archive, whose files are not the user's to edit. */
  readonly directory: string | undefined;
  readonly metadata: JsonObject;
  /** By relative path, without those of its dependencies. */
  readonly files: Files;
  readonly dependencies: readonly Dependency[];
  source(path: string): SourceFile;
}

export interface Dependency extends RemoteChart {
  /** Its alias or name, under which its values lie. */
  readonly key: string;
  /** As its parent lists it. Undefined for one that only lies under `charts/`. */
  readonly entry: JsonObject | undefined;
  /** Undefined when it is not on this machine. */
  readonly chart: Chart | undefined;
}

/** Why a chart cannot be handed to helm. */
export interface Refusal {
  readonly refusal: string;
}

const MOST_DEPTH = 6;
const NOT_WALKED = new Set(['.git', 'node_modules']);

const chartsOf = cachePer<Workspace, Chart | Refusal>();
const packedCharts = new WeakMap<Archive, Chart | Refusal>();

export function loadFolder(directory: string, workspace: Workspace): Chart | Refusal {
  return chartsOf(workspace, directory, () => orRefusal(() => new Loader(workspace).folder(directory, 0)));
}

export function loadArchive(archive: Archive, workspace: Workspace): Chart | Refusal {
  const chart = packedCharts.get(archive) ?? orRefusal(() => new Loader(workspace).archive(archive, 0));
  packedCharts.set(archive, chart);
  return chart;
}

function orRefusal(load: () => Chart): Chart | Refusal {
  try {
    return load();
  } catch (error) {
    return { refusal: causeOf(error) };
  }
}

/** The chart and all below it, each with the keys that lead to its values. */
export const partsOf = memoize((chart: Chart): { chart: Chart; keys: string[] }[] => [
  { chart, keys: [] },
  ...chart.dependencies.flatMap(({ key, chart: below }) =>
    below ? partsOf(below).map((part) => ({ ...part, keys: [key, ...part.keys] })) : [],
  ),
]);

export const templatesOf = memoize((chart: Chart): ReadonlyMap<string, string> => {
  const templates = [...chart.files].filter(([path]) => path.startsWith('templates/'));
  return new Map(templates.map(([path, read]) => [path, read().toString()]));
});

/** Every template, those of the dependencies included. */
export const textOfTemplates = memoize((chart: Chart): string =>
  [...new Set(partsOf(chart).map((part) => part.chart))].flatMap((each) => [...templatesOf(each).values()]).join('\n'),
);

/** The YAML files that the templates of a chart name for `.Files`, in full or by a format such as `sizes-%s.yaml`. */
export function filesReadByTemplates(directory: string, workspace: Workspace): string[] {
  const chart = loadFolder(directory, workspace);
  if ('refusal' in chart) return [];
  const named = textOfTemplates(chart).matchAll(/\.Files\.Get\s+(?:\(printf\s+)?"([\w./%-]+\.ya?ml)"/g);
  const patterns = Array.from(named, ([, name = '']) => new Minimatch(name.replace(/(?:%[sv])+/g, '*')));
  return [...chart.files.keys()]
    .filter((path) => patterns.some((each) => each.match(path)))
    .map((path) => join(directory, path));
}

class Loader {
  #bytes = 0;
  #entries = 0;

  constructor(private readonly workspace: Workspace) {}

  folder(directory: string, depth: number): Chart {
    const { workspace } = this;
    if (!workspace.contains(directory)) throw new Error('it lies outside the repository');
    const list = join(directory, '.helmignore');
    const patterns = workspace.fs.stat(list) && workspace.contains(list) ? workspace.file(list).text : '';
    const ignored = ignore({ ignorecase: false, allowRelativePaths: true }).add(['templates/.?*']).add(patterns);
    const files = new Map<string, () => Buffer>();
    const walk = (folder: string, prefix: string): void => {
      for (const { name, kind } of workspace.fs.list(folder).toSorted((a, b) => compareText(a.name, b.name))) {
        const [path, relative] = [join(folder, name), prefix + name];
        if (NOT_WALKED.has(name) || ignored.ignores(kind === 'directory' ? `${relative}/` : relative)) continue;
        if (kind === 'link' && !workspace.contains(path)) throw new Error(`${relative} links out of the repository`);
        this.#count(0);
        const found = kind === 'link' ? workspace.fs.stat(path)?.kind : kind;
        if (found === 'directory') walk(path, `${relative}/`);
        if (found !== 'file') continue;
        const read = lazy(() => this.#counted(workspace.fs.read(path, CHART_LIMITS.bytes)));
        files.set(relative, read);
      }
    };
    walk(directory, '');
    return this.#chart(files, directory, depth);
  }

  archive(archive: Archive, depth: number): Chart {
    if ('refusal' in archive) throw new Error(`${archive.name} was refused: ${archive.refusal}`);
    for (const { length } of archive.files.values()) this.#count(length);
    return this.#chart(new Map([...archive.files].map(([path, content]) => [path, () => content])), undefined, depth);
  }

  #chart(all: Files, directory: string | undefined, depth: number): Chart {
    if (depth > MOST_DEPTH) throw new Error('its dependencies form a cycle');
    const files = new Map([...all].filter(([path]) => !path.startsWith('charts/')));
    const unpacked = new Map<string, SourceFile>();
    const source = (path: string) =>
      directory && files.has(path)
        ? this.workspace.file(join(directory, path))
        : remember(unpacked, path, () => SourceFile.of(path, files.get(path)?.() ?? ''));
    const yaml = (path: string) => source(path).documents[0]?.value;
    const metadata = yaml('Chart.yaml');
    if (!isObject(metadata)) throw new Error('its Chart.yaml cannot be read');
    const name = stringAt(metadata, 'name') ?? '';
    if (!/^\w[\w.-]*$/.test(name)) throw new Error('its Chart.yaml gives no valid name');

    const held = this.#held(all, directory, depth);
    const locked = entriesIn(yaml('Chart.lock') ?? yaml('requirements.lock'));
    const declared = entriesIn(metadata.dependencies ? metadata : yaml('requirements.yaml')).map(
      (entry): Dependency => {
        const wanted = remoteChartOf(entry, locked);
        const named = held.filter((other) => other.name === wanted.name);
        const chart =
          named.find((other) => other.metadata.version === wanted.version) ??
          named[0] ??
          (directory ? this.#elsewhere(wanted, directory, depth) : undefined);
        return { ...wanted, key: stringAt(entry, 'alias') ?? wanted.name, entry, chart };
      },
    );
    const undeclared = held
      .filter((chart) => !declared.some((dependency) => dependency.name === chart.name))
      .map((chart) => ({ ...remoteChartOf(chart.metadata, []), key: chart.name, entry: undefined, chart }));
    const chart = { name, directory, metadata, files, dependencies: [...declared, ...undeclared], source };
    // A file that cannot be read must refuse the chart now.
    templatesOf(chart);
    files.get('values.yaml')?.();
    return chart;
  }

  /** The folders and archives under `charts/`. */
  #held(files: Files, directory: string | undefined, depth: number): Chart[] {
    return [...files].flatMap(([path, read]) => {
      const [, name, isFolder] = /^charts\/([^/_.][^/]*)(?:(\/Chart\.yaml)|(?<=\.tgz))$/.exec(path) ?? [];
      if (!name) return [];
      if (!isFolder) return this.archive(opened(name, read), depth + 1);
      const prefix = `charts/${name}/`;
      const inner = [...files].filter(([other]) => other.startsWith(prefix));
      const own = new Map(inner.map(([other, content]) => [other.slice(prefix.length), content]));
      return this.#chart(own, directory && join(directory, prefix), depth + 1);
    });
  }

  /** What `helm dependency build` would copy or download. A storage driver is better known from the catalogue. */
  #elsewhere(wanted: RemoteChart, directory: string, depth: number): Chart | undefined {
    const { workspace } = this;
    if (wanted.repository?.startsWith('file://')) {
      const folder = resolve(directory, wanted.repository.slice('file://'.length));
      const isChart = workspace.contains(folder) && workspace.fs.stat(join(folder, 'Chart.yaml'));
      return isChart ? this.folder(folder, depth + 1) : undefined;
    }
    const archive = isDriverChart(wanted.name) ? undefined : workspace.helm.archives?.find(wanted);
    const chart = archive && loadArchive(archive, workspace);
    if (chart && 'refusal' in chart) throw new Error(chart.refusal);
    return chart ?? this.#ownLibrary(wanted, depth);
  }

  /** A collection of charts often takes its own library from where it publishes it. Other charts are tried by themselves. */
  #ownLibrary(wanted: RemoteChart, depth: number): Chart | undefined {
    const folder = publishedFrom({ ...wanted, chart: wanted.name }, this.workspace);
    const metadata = folder && this.workspace.file(join(folder, 'Chart.yaml')).documents[0]?.value;
    return folder && stringAt(metadata, 'type') === 'library' ? this.folder(folder, depth + 1) : undefined;
  }

  #counted(content: Buffer): Buffer {
    this.#bytes += content.length;
    if (this.#bytes > CHART_LIMITS.bytes) throw new Error('it is too large');
    return content;
  }

  #count(bytes: number): void {
    this.#bytes += bytes;
    if (++this.#entries > CHART_LIMITS.files || this.#bytes > CHART_LIMITS.bytes) throw new Error('it is too large');
  }
}

function entriesIn(file: Json | undefined): JsonObject[] {
  const entries = childOf(file, 'dependencies');
  return Array.isArray(entries) ? entries.filter(isObject) : [];
}

/** A lock file decides a range, unless the range has moved on without it. */
function remoteChartOf(entry: JsonObject, locked: readonly JsonObject[]): RemoteChart {
  const name = stringAt(entry, 'name') ?? '';
  const range = textOf({ value: entry.version });
  const pins = locked.filter((other) => other.name === name).map(({ version }) => String(version));
  const repository = stringAt(entry, 'repository');
  return {
    name,
    version: (range && maxSatisfying(pins, range)) || range,
    repository: repository?.includes('://') ? repository : undefined,
  };
}
