import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Analysis } from '../lint/analysis/analyse.ts';
import type { ConfigData, ReleaseEntry } from '../lint/config/types.ts';
import { type Field, fieldOf } from '../lint/core/field.ts';
import { isObject } from '../lint/core/json.ts';
import { isChartFolder } from '../lint/render/helm/locate.ts';
import { typedSetting } from '../lint/render/helm/settings.ts';
import { entriesOf } from '../lint/render/read.ts';
import { displayPath, foldersFrom } from '../lint/source/paths.ts';
import type { Workspace } from '../lint/source/workspace.ts';
import { unique, uniqueBy } from '../lint/util/collections.ts';

const SCRIPT = /\.(?:sh|bash|mk|ya?ml)$|^(?:Makefile|[jJ]ustfile|Jenkinsfile)$/;
const SCRIPT_FOLDERS = ['bin', 'scripts', 'hack', 'ci', 'deploy'];
const MOST_EXAMPLES = 3;

const text = { type: 'string' } as const;
const texts = { type: 'string', multiple: true } as const;
const HELM_OPTIONS = {
  values: { ...texts, short: 'f' },
  set: texts,
  'set-string': texts,
  'set-file': texts,
  'set-json': texts,
  namespace: { ...text, short: 'n' },
  version: text,
  repo: text,
  'kube-context': text,
  kubeconfig: text,
  timeout: text,
  'history-max': text,
  description: text,
};

/** The releases that scripts install with helm. Where none does, some charts that nothing is known to install. */
export function draftReleases({ workspace, targets }: Analysis, folder: string): ReleaseEntry[] {
  const { root, files } = workspace;
  const folders = [
    ...files.flatMap(({ directory }) => foldersFrom(directory, root)),
    ...SCRIPT_FOLDERS.map((name) => join(root, name)),
  ];
  const scripts = unique(folders)
    .flatMap((each) =>
      entriesOf(each, workspace).flatMap(({ name, kind }) =>
        kind === 'file' && SCRIPT.test(name) ? join(each, name) : [],
      ),
    )
    .filter((path) => workspace.contains(path));
  const installed = scripts.flatMap((path) => releasesInScript(path, workspace, folder));
  if (installed.length > 0) return uniqueBy(installed, (entry) => JSON.stringify(entry));
  const charts = targets
    .flatMap(({ releases }) => releases)
    .flatMap(({ isUninstalled, directory }) => (isUninstalled && directory) || []);
  return unique(charts)
    .slice(0, MOST_EXAMPLES)
    .map((chart) => ({ chart: displayPath(folder, chart), values: ['path/to/values.yaml'] }));
}

function releasesInScript(path: string, workspace: Workspace, folder: string): ReleaseEntry[] {
  const script = workspace.file(path).text.replace(/\\\r?\n/g, ' ');
  const added = Array.from(script.matchAll(/\bhelm repo add +([\w-]+) +["']?(https?:\/\/[^\s"'@?]+)(?=[\s"']|$)/g));
  const here = (written: string, exists: (path: string) => unknown) => {
    const found = [dirname(path), workspace.root]
      .map((start) => resolve(start, written))
      .find((each) => workspace.contains(each) && exists(each));
    return found && displayPath(folder, found);
  };
  return Array.from(script.matchAll(/^[^#\n]*?\bhelm +(?:upgrade|install) ([^\n;&|#]*)/gm)).flatMap(
    ([, command = '']) => {
      const args = (command.match(/(?:"[^"]*"|'[^']*'|\$\{\{.*?\}\}|\S)+/g) ?? []).map((word) =>
        word.replace(/["']/g, ''),
      );
      const { values: flags, positionals } = parseArgs({ args, options: HELM_OPTIONS, strict: false });
      const literal = (given: unknown) =>
        [given].flat().filter((each): each is string => typeof each === 'string' && !/[${@?]/.test(each));
      const [name, written = ''] = positionals;
      const [alias, remote] = written.split('/');
      const local = here(written, (each) => isChartFolder(each, workspace));
      const repository = local ? undefined : (literal(flags.repo)[0] ?? added.find(([, each]) => each === alias)?.[2]);
      const chart =
        local ?? (repository ? (remote ?? alias) : literal(written).find((each) => each.startsWith('oci://')));
      if (!chart) return [];
      const values = literal(flags.values).flatMap((file) => here(file, (each) => workspace.fs.stat(each)) ?? []);
      const set = literal(flags.set)
        .flatMap((each) => each.split(','))
        .map((pair) => pair.split('='))
        .flatMap(([key = '', value]) =>
          value !== undefined && ABOUT_STORAGE.test(key) ? [[key, typedSetting(value)]] : [],
        );
      return {
        name: literal(name)[0],
        namespace: literal(flags.namespace)[0],
        cluster: literal(flags['kube-context'])[0],
        chart,
        repository,
        version: local ? undefined : literal(flags.version)[0],
        values: values.length > 0 ? values : undefined,
        set: set.length > 0 ? Object.fromEntries(set) : undefined,
      };
    },
  );
}

// Any other setting may be a secret, and is of no use here.
const ABOUT_STORAGE =
  /(?:size|class|className|claim|claimName|modes?(?:\[\d+\])?|replicas|replicaCount|enabled|strategy\.type)$/i;

/** One cluster for each selector by which an ApplicationSet asks Argo CD for its clusters. */
export function draftArgoClusters({ targets }: Analysis): NonNullable<ConfigData['argoClusters']> {
  const within = (holder: Field): Field[] =>
    holder
      .at('generators')
      .items()
      .flatMap((each) => [each.at('clusters'), ...within(each.at('matrix')), ...within(each.at('merge'))]);
  const generators = targets
    .flatMap(({ resources }) => resources)
    .flatMap((resource) => (resource.kind === 'ApplicationSet' ? within(fieldOf(resource, 'spec')) : []))
    .filter(({ isSet }) => isSet);
  const labels = generators
    .map((each) => each.at('selector', 'matchLabels').value)
    .map((value) => (isObject(value) ? value : {}));
  return uniqueBy(labels, (each) => JSON.stringify(each)).map((each, index) => ({
    name: `cluster-${index + 1}`,
    labels:
      Object.keys(each).length > 0
        ? Object.fromEntries(Object.entries(each).map(([key, value]) => [key, String(value)]))
        : undefined,
  }));
}
