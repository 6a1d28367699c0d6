import { dirname } from 'node:path';
import type { Field } from '../core/field.ts';
import { fileOf } from '../core/origin.ts';
import { UsageError } from '../core/problem.ts';
import { discover } from '../source/discover.ts';
import type { SourceFile } from '../source/file.ts';
import { displayPath, isInside } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import { cachePer, memoize } from '../util/collections.ts';
import { readK3d, readKind } from './container-nodes.ts';
import { type Config, type ConfigFiles, readConfig } from './documents.ts';
import { readEksctl, readK0s, readKubeletArguments } from './installers.ts';
import { readRke } from './rke.ts';
import type { NodeSetup } from './setup.ts';
import { isClusterApiConfig, readClusterApi } from './talos/cluster-api.ts';
import { readLooseFile, readLooseFiles } from './talos/loose.ts';
import { readOmni } from './talos/omni.ts';
import { readTalhelper } from './talos/talhelper.ts';
import { readTopf } from './talos/topf.ts';

type Reader = (document: Field, file: Config, files: ConfigFiles) => NodeSetup | undefined;

/** Formats in which one document stands for a whole cluster. */
const READERS: readonly Reader[] = [
  readTalhelper,
  readTopf,
  readOmni,
  readRke,
  readKind,
  readK3d,
  readEksctl,
  readK0s,
  readKubeletArguments,
];

// Two text tests keep all but a few files from being parsed: how a line starts, and then a telling word.
const OWN_VERSION = /(?:v1alpha1|kind\.|k3d\.|eksctl\.|k0s|management\.cattle|\w+\.cluster\.x-k8s)/.source;
const OPENING = new RegExp(
  `^(?:machine:|cluster:|nodes:|services:|talos:|customization:|kubelet-arg:|rancher|[[{]|- +\\{? ?"?(?:op|path)"?:|apiVersion: +["']?${OWN_VERSION})`,
  'm',
);
const TELLING =
  /^machine:|"machine":|\/machine\b|allowSchedulingOn|admissionControl|[tT]alos|clusterEndpoint|ipAddress|systemExtensions|root-dir|extra_(?:binds|args)|[eE]ngine_?[cC]onfig|^apiVersion: +["']?(?:v1alpha1|kind\.|k3d\.|eksctl\.|k0s)/m;
// Dashboards and lock files speak of workers too.
const ROLE = /controlplane|\bworker\b/;
const HOLDER_OF_ROLES = /\b(?:nodes|hosts|machine)["']?\s*:/;
// Most documents show by their first line that they are something else.
const OTHER_OBJECT = new RegExp(`^(?:(?:---|#).*\\r?\\n){0,50}apiVersion: +["']?(?!${OWN_VERSION})\\w`);
const MAX_CHARACTERS = 2 ** 20;

// Asking for its kind would parse one in a chart's templates.
const DEFINITION_LINE = /^ {0,4}"?kind"?: *["']?CustomResourceDefinition\b/m;

function mayBeNodeConfig({ text, documents }: SourceFile): boolean {
  if (text.length > MAX_CHARACTERS) return false;
  const others = documents.filter(
    (document) => !OTHER_OBJECT.test(document.text) && !DEFINITION_LINE.test(document.text),
  );
  const rest = others.map((document) => document.text).join('');
  return OPENING.test(rest) && (TELLING.test(rest) || (HOLDER_OF_ROLES.test(rest) && ROLE.test(rest)));
}

/** All the node configuration in the workspace. */
export const setupsIn = memoize((workspace: Workspace): readonly NodeSetup[] =>
  readSetups(workspace, workspace.files, []),
);

const named = cachePer<Workspace, readonly NodeSetup[]>();

/** The configuration in the files and folders that the user named. */
export function setupsAt(workspace: Workspace, paths: readonly string[]): readonly NodeSetup[] {
  return named(workspace, paths.join('\0'), () => readNamed(workspace, paths));
}

function readNamed(workspace: Workspace, paths: readonly string[]): NodeSetup[] {
  const { fs } = workspace;
  const isFolder = (path: string) => fs.stat(path)?.kind === 'directory';
  const folders = paths.map((path) => (isFolder(path) ? path : dirname(path)));
  const filesAt = (path: string) => (isFolder(path) ? discover(fs, path).files : [path]).map(workspace.file);
  const groups = paths.map((path) => {
    const files = filesAt(path);
    if (readSetups(workspace, files, folders).length > 0 || files.some((file) => readLooseFile(readConfig(file))))
      return files;
    const cause =
      (isFolder(path) ? undefined : files.map(whyUnreadable)[0]) ??
      'it holds no Talos, RKE, kind, k3d, k0s or eksctl configuration';
    throw new UsageError(`cannot use the node configuration ${displayPath(fs.cwd, path)}: ${cause}`);
  });
  return readSetups(workspace, groups.flat(), folders);
}

function whyUnreadable(file: SourceFile): string | undefined {
  const fault = file.documents.find((document) => document.fault)?.fault;
  return file.refusal ?? (fault && `it is not valid YAML: ${fault.message}`);
}

function readSetups(
  workspace: Workspace,
  sources: readonly SourceFile[],
  namedFolders: readonly string[],
): NodeSetup[] {
  const used = new Set<string>();
  const files = configFiles(workspace, namedFolders, used);
  const candidates = sources
    .filter(mayBeNodeConfig)
    .map((source) => ({ path: source.path, config: readConfig(source) }));
  const setups = candidates.flatMap(({ config }) =>
    config.documents.flatMap((document) => READERS.flatMap((read) => read(document, config, files) ?? [])),
  );
  // A tool's own file says which patches count. Those beside it that it does not name are not applied.
  const governed = setups
    .filter(({ platform }) => platform === 'talos')
    .map(({ field }) => dirname(fileOf(field.resource)));
  const loose = candidates
    .filter(({ path }) => !used.has(path) && !governed.some((folder) => isInside(path, folder)))
    .flatMap(({ config }) => readLooseFile(config) ?? []);
  const isUnread = ({ documents, isOpen }: Config, path: string) =>
    isOpen && documents.length === 0 && /^machine:/m.test(workspace.file(path).text);
  const unread = candidates.flatMap(({ path, config }) => (isUnread(config, path) ? path : []));
  const templates = candidates.flatMap(({ config }) => config.documents.filter(isClusterApiConfig));
  return [
    ...setups,
    ...readClusterApi(templates, namedFolders.length > 0),
    ...readLooseFiles(loose, unread, workspace.root),
  ];
}

function configFiles(workspace: Workspace, namedFolders: readonly string[], used: Set<string>): ConfigFiles {
  const { fs } = workspace;
  const isReadable = (path: string, kind: string) =>
    !path.includes('\0') &&
    (workspace.contains(path) || namedFolders.some((folder) => isInside(path, folder))) &&
    fs.stat(path)?.kind === kind &&
    (workspace.contains(path) || namedFolders.some((folder) => isInside(fs.realPath(path), fs.realPath(folder))));
  return {
    read(path) {
      used.add(path);
      return isReadable(path, 'file') ? readConfig(workspace.file(path)) : undefined;
    },
    below: (folder) => (isReadable(folder, 'directory') ? discover(fs, folder).files : []),
  };
}
