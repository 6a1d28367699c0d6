import { posix } from 'node:path';
import { findImage, type KnownImage } from '../../catalog/images.ts';
import { isUnresolved } from '../../core/unresolved.ts';
import { memoize } from '../../util/collections.ts';
import { isWithin, normalizePath } from '../../util/paths.ts';
import type { Cluster, Container, Mount, Workload } from '../types.ts';
import { argumentsOf, commandsOf, configTextOf, environmentOf, expand, holdsConfig } from './container-settings.ts';
import { mountHolding } from './mounts.ts';

/** A container that runs the server of a well-known image. */
export interface Application extends KnownImage {
  readonly container: Container;
  readonly workload: Workload;
  /** Undefined when something outside these files may move it. */
  readonly dataPath: string | undefined;
  /** The innermost mount that holds `dataPath`. */
  readonly mount: Mount | undefined;
  /** The variables, arguments, mount paths and config files in these files, as lines. Never to be printed. */
  readonly settings: string;
  /** A variable or config file is not in these files, so `settings` may lack something. */
  readonly hasUnseenSettings: boolean;
}

export const imageOf = memoize(({ field }: Container): KnownImage | undefined => {
  const reference = field.at('image').value;
  return typeof reference === 'string' ? findImage(reference) : undefined;
});

/** The servers among a cluster's containers. Jobs and init containers use such images for their client tools. */
export const applicationsIn = memoize((cluster: Cluster): readonly Application[] =>
  cluster.workloads.flatMap((workload) =>
    workload.finishes || workload.replicas.max === 0
      ? []
      : workload.containers.flatMap((container) => readApplication(container, cluster) ?? []),
  ),
);

const byContainer = memoize(
  (cluster: Cluster) => new Map(applicationsIn(cluster).map((each) => [each.container, each])),
);

export function applicationOf(container: Container, cluster: Cluster): Application | undefined {
  return byContainer(cluster).get(container);
}

/** A volume at the path that earlier versions used, while the data is written elsewhere. */
export function mountAtFormerPath({ build, container, dataPath }: Application): Mount | undefined {
  if (!build.formerPath || !dataPath?.endsWith('/docker') || isWithin(dataPath, build.formerPath)) return undefined;
  return container.mounts.find((mount) => mount.path === build.formerPath);
}

/** Whether a catalogue pattern occurs in the settings. */
export function isSetUpWith({ settings }: Pick<Application, 'settings'>, pattern: string | undefined): boolean {
  return pattern !== undefined && new RegExp(pattern, 'im').test(settings);
}

/** A catalogue message, with the data directory filled in. */
export function messageFor({ dataPath }: Application, message: string): string {
  return message.replaceAll('*', () => dataPath ?? '...');
}

function readApplication(container: Container, cluster: Cluster): Application | undefined {
  const image = container.isInit ? undefined : imageOf(container);
  const words = image && serverCommandOf(container, image);
  if (!image || !words) return undefined;
  const { values, unseen } = environmentOf(container, cluster);
  const commandLine = argumentsOf(container).join(' ');
  const isRead = (path: string) =>
    commandLine.includes(path) ||
    image.product.configPaths?.some((known) => isWithin(path, known) || isWithin(known, path));
  const configs = container.mounts
    .filter((mount) => holdsConfig(mount) && isRead(mount.path))
    .map((mount) => configTextOf(mount, cluster));
  const variables = image.build.dataEnv ?? image.product.dataEnv ?? [];
  const { dataFlags = [], dataKeys = [] } = image.product;
  const given =
    valueOfFlag(words, dataFlags) ??
    variables.map((name) => values.get(name)).find(Boolean) ??
    valueOfKey(configs.join('\n'), dataKeys);
  const isHidden =
    (unseen === 'ConfigMap' && variables.length > 0) ||
    (dataKeys.length > 0 && configs.includes(undefined)) ||
    variables.some((name) => commandLine.includes(`${name}=`));
  const settings = [
    ...[...values].map((pair) => pair.join('=')),
    commandLine,
    ...container.mounts.map(({ path }) => path),
    ...configs,
  ].join('\n');
  const [, usual = image.build.dataPath] =
    Object.entries(image.build.dataPathWith ?? {}).find(([pattern]) => isSetUpWith({ settings }, pattern)) ?? [];
  const fallback = isHidden
    ? undefined
    : usual?.replace('{major}', `${image.version?.[0] ?? image.build.from?.split('.')[0]}`);
  const path = given === undefined ? fallback : expand(given, values).split(',')[0];
  const areMountsKnown = !container.field.at('volumeMounts').isUnknown && container.mounts.every(isPlaced);
  const dataPath =
    path && posix.isAbsolute(path) && !isUnresolved(path) && !/[${]/.test(path) && areMountsKnown
      ? normalizePath(path)
      : undefined;
  return {
    ...image,
    container,
    workload: container.workload,
    dataPath,
    mount: dataPath === undefined ? undefined : mountHolding(container, dataPath),
    settings,
    hasUnseenSettings: unseen !== undefined || configs.includes(undefined) || isConfiguredByInit(container),
  };
}

/** An init container that has a config and a volume of this one may write the config that counts. */
function isConfiguredByInit({ workload, mounts }: Container): boolean {
  const isShared = (mount: Mount) => !holdsConfig(mount) && mounts.some(({ volume }) => volume === mount.volume);
  return workload.containers.some(
    (other) => other.isInit && other.mounts.some(holdsConfig) && other.mounts.some(isShared),
  );
}

function isPlaced({ field, volume }: Mount): boolean {
  return field.at('mountPath').string() !== undefined && volume !== undefined && volume.type !== 'unknown';
}

/** The words that start the server, or undefined when the container runs something else. */
function serverCommandOf(container: Container, { product }: KnownImage): string[] | undefined {
  const { field } = container;
  if (field.at('command').isUnknown || field.at('args').isUnknown) return undefined;
  const commands = commandsOf(container);
  if (commands.length === 0) return argumentsOf(container).length < 2 ? [] : undefined;
  return commands.find(
    ([program = '']) => program.startsWith('-') || program.endsWith('.conf') || product.programs?.includes(program),
  );
}

function valueOfFlag(words: readonly string[], flags: readonly string[]): string | undefined {
  for (const [index, word] of words.entries()) {
    for (const flag of flags) {
      if (word === flag) return words[index + 1];
      if (word.startsWith(`${flag}=`) || word.startsWith(`${flag} `)) return word.slice(flag.length + 1);
    }
  }
  return undefined;
}

/** Reads `key = value`, `key: value`, `key value` and `<key>value`. Empty when the value is on another line. */
function valueOfKey(text: string, keys: readonly string[]): string | undefined {
  for (const key of keys) {
    const match = new RegExp(`^[ \\t<"]*${key}(?:[ \\t=:>"']+|$)([^\\s"'<]*)`, 'm').exec(text);
    if (match) return match[1];
  }
  return undefined;
}
