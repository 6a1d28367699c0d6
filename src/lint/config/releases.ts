import { join, resolve } from 'node:path';
import { masked } from '../core/credentials.ts';
import { fieldOf } from '../core/field.ts';
import { type FieldPath, isObject } from '../core/json.ts';
import { UsageError } from '../core/problem.ts';
import { asResource } from '../core/resource.ts';
import type { FileSystem } from '../host/host.ts';
import { chartNameIn } from '../render/helm/locate.ts';
import { type Setting, typedSetting } from '../render/helm/settings.ts';
import type { StatedRelease } from '../render/helm/stated.ts';
import { SourceFile } from '../source/file.ts';
import type { LintOptions } from './options.ts';
import { type ConfigFile, pathIn } from './read.ts';

export function releasesInConfig(file: ConfigFile, path: string, fs: FileSystem): StatedRelease[] {
  const { releases = [] } = file.data;
  const document = releases.length > 0 ? SourceFile.on(fs, path).documents[0] : undefined;
  if (!document) return [];
  return releases.map(({ values = [], set = {}, ...entry }, index) => {
    const mistake = (message: string, ...keys: FieldPath) => file.mistake(['releases', index, ...keys], message);
    const isLocal = !entry.repository && !entry.chart.includes('://');
    const chart = isLocal ? pathIn(fs, file, entry.chart, ['releases', index, 'chart']) : entry.chart;
    if (isLocal && !fs.stat(join(chart, 'Chart.yaml')))
      throw mistake(
        `${masked(entry.chart)} holds no Chart.yaml: name a chart's folder, or give its repository`,
        'chart',
      );
    const valuesFiles = values.map((given, at) => {
      const absolute = pathIn(fs, file, given, ['releases', index, 'values', at]);
      const fault = faultIn(absolute, fs);
      if (fault) throw mistake(`${given}: ${fault}`, 'values', at);
      return absolute;
    });
    const origin = (...keys: FieldPath) => ({ document, path: ['releases', index, ...keys] });
    const name = entry.name ?? chartNameIn(chart) ?? '';
    return {
      ...entry,
      at: fieldOf(
        { ...asResource({ chart: entry.chart }, origin(), 'Release'), name, namespace: entry.namespace },
        'chart',
      ),
      chart,
      isLocal,
      valuesFiles,
      settings: Object.entries(set).map(([key, value]) => ({ path: key, value, origin: origin('set', key) })),
    };
  });
}

/** What `--values` and `--set` say of the one chart that is named. */
export function releasesInFlags(
  { values = [], set = [] }: LintOptions,
  paths: readonly string[],
  fs: FileSystem,
): StatedRelease[] {
  if (values.length + set.length === 0) return [];
  const [chart, ...others] = paths
    .map((path) => resolve(fs.cwd, path))
    .filter((path) => fs.stat(join(path, 'Chart.yaml')));
  if (!chart || others.length > 0)
    throw new UsageError('--values and --set need exactly one path that is the folder of a chart');
  const valuesFiles = values.map((given) => {
    const fault = faultIn(resolve(fs.cwd, given), fs);
    if (fault) throw new UsageError(`--values ${given}: ${fault}`);
    return resolve(fs.cwd, given);
  });
  const pairs = set.flatMap((text) => text.match(/(?:\\.|=\{[^{}]*\}|[^,])+/g) ?? []);
  return [{ chart, isLocal: true, valuesFiles, settings: pairs.map((pair) => settingIn(pair, fs.cwd)) }];
}

function faultIn(path: string, fs: FileSystem): string | undefined {
  const { refusal, documents } = SourceFile.on(fs, path);
  const [document] = documents;
  if (refusal || document?.fault) return refusal ?? 'it is not valid YAML';
  return document && document.value !== null && !isObject(document.value) ? 'it holds no mapping of values' : undefined;
}

/** Each stands in a file of its own, so that a finding quotes no other, which may be a password. */
function settingIn(pair: string, cwd: string): Setting {
  const [, path, text] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!path || text === undefined) throw new UsageError('--set needs KEY=VALUE, such as --set persistence.size=10Gi');
  const file = SourceFile.of(join(cwd, '<--set>'), pair);
  const document = { file, value: null, locate: () => ({ start: path.length + 1, end: pair.length }) };
  return { path, value: typedSetting(text.replaceAll('\\,', ',')), origin: { document, path: [] } };
}
