import { join, posix } from 'node:path';
import { stringAt, valueAt } from '../../core/json.ts';
import { foldersAbove } from '../../source/paths.ts';
import type { Workspace } from '../../source/workspace.ts';
import { groupBy, memoize } from '../../util/collections.ts';

/** The chart's name in a path, an archive's address or an OCI address. */
export function chartNameIn(address: string | undefined): string | undefined {
  return address && posix.basename(address.replace(/[?#].*/s, '')).replace(/(?:-v?\d+\.\d+\.\d+.*)?\.tgz$|[:@].*$/, '');
}

/** What `oci://host/path/name:tag` or `https://host/path/name-1.2.3.tgz` says. Any other text gives only a name. */
export function chartAt(address: string | undefined): {
  chart: string | undefined;
  repository?: string;
  version?: string;
} {
  const chart = chartNameIn(address);
  if (!address || !/^oci:\/\/|^https?:\/\/.*\.tgz$/.test(address)) return { chart };
  const version = /(?::|-(?=v?\d+\.\d+\.\d+.*\.tgz$))([^@]+?)(?:\.tgz|@.*)?$/.exec(
    posix.basename(address).replace(/@.*/, ''),
  )?.[1];
  return { chart, repository: address.replace(/\/[^/]*\/?$/, ''), ...(version ? { version } : {}) };
}

export function isChartFolder(directory: string, workspace: Workspace): boolean {
  return workspace.contains(directory) && workspace.fs.stat(join(directory, 'Chart.yaml')) !== undefined;
}

const chartsByName = memoize((workspace: Workspace) => {
  const files = workspace.files.filter(({ name }) => name === 'Chart.yaml');
  const folders = new Set(files.map(({ directory }) => directory));
  const outermost = files.filter(
    ({ directory }) => !foldersAbove(directory, workspace.root).some((each) => folders.has(each)),
  );
  return groupBy(outermost, (file) => stringAt(file.documents[0]?.value, 'name'));
});

/**
 * The folder of a chart that the repository publishes and then installs by name. A name alone identifies no chart, so
 * either the version is the same, or there is neither a version nor an address, and no other source to be meant.
 */
export function publishedFrom(
  {
    chart,
    version,
    repository,
  }: { chart: string | undefined; version?: string | undefined; repository?: string | undefined },
  workspace: Workspace,
): string | undefined {
  const [file, ...others] = chartsByName(workspace).get(chart) ?? [];
  const metadata = file?.documents[0]?.value;
  const dependencies = [valueAt(metadata, ['dependencies'])].flat();
  if (!chart || others.length > 0 || dependencies.some((each) => stringAt(each, 'name') === chart)) return undefined;
  return (version ? version === stringAt(metadata, 'version') : !repository) ? file?.directory : undefined;
}
