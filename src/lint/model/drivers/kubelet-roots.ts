import type { Driver } from '../../catalog/drivers.ts';
import type { Field } from '../../core/field.ts';
import type { Release } from '../../core/release.ts';
import { isAtLeast } from '../../core/version.ts';
import { isWithin, normalizePath } from '../../util/paths.ts';
import { releaseValue } from '../renamed-drivers.ts';
import type { Cluster, Mount, Workload } from '../types.ts';

export const DEFAULT_ROOT = '/var/lib/kubelet';

export interface KubeletRoot {
  readonly path: string;
  /** What shows it, if the files do. */
  readonly field: Field | undefined;
  /** `/var/lib/kubelet` leads there on the host. */
  readonly isLinked: boolean;
}

/** Undefined when the platform is not known. */
export function kubeletRootOf({ facts: { kubeletRoot, platform, evidence } }: Cluster): KubeletRoot | undefined {
  if (kubeletRoot) return { path: normalizePath(kubeletRoot.path), field: kubeletRoot.field, isLinked: false };
  if (!platform) return undefined;
  return { path: platform.kubeletRoot ?? DEFAULT_ROOT, field: evidence, isLinked: platform.linksDefaultRoot === true };
}

/** A chart value or another field that tells a driver the kubelet's root, whether or not it is written. */
export interface RootSetting {
  readonly field: Field;
  /** How to name it in a message. */
  readonly name: string;
  readonly release?: Release | undefined;
  /** Undefined when it cannot be known. */
  readonly path: string | undefined;
  /** The chart's version may not read it. */
  readonly isUncertain?: boolean;
}

export function rootSettingsOf({ nodePlugin }: Driver, isUsed: boolean, cluster: Cluster): RootSetting[] {
  const [written] = (nodePlugin?.objects ?? [])
    .flatMap(({ group, kind, path }) => cluster.objects(group, kind).map((object) => object.at(...path)))
    .filter(({ isSet }) => isSet);
  if (written) return [{ field: written, name: written.key, path: written.string() }];
  return (nodePlugin?.charts ?? []).flatMap(({ chart, keys, enabledBy, before }) =>
    cluster.releases.flatMap((release) => {
      if (release.chart !== chart) return [];
      const isDropped = before === undefined ? false : isAtLeast(release.version, before);
      // An umbrella chart runs engines that nothing uses.
      if (isDropped || (enabledBy && (!isUsed || releaseValue(release, enabledBy).value === false))) return [];
      const name = keys.find((key) => releaseValue(release, key).value) ?? keys.at(-1) ?? '';
      const field = releaseValue(release, name);
      const fallback = release.hasHiddenValues || field.isUnknown ? undefined : DEFAULT_ROOT;
      if (!field.value && nodePlugin?.detectsRoot) return [];
      const path = field.value ? field.string() : fallback;
      return { field, name, release, path, isUncertain: isDropped === undefined };
    }),
  );
}

/** The fields of a node plugin's DaemonSet that name the default root where they need the real one. */
export function defaultRootPathsIn(workload: Workload, root: KubeletRoot): Field[] {
  const isDefault = (field: Field) => isWithin(field.string() ?? '/', DEFAULT_ROOT);
  const propagated = workload.containers
    .flatMap(({ mounts }) => mounts)
    .filter(({ spec }) => spec.mountPropagation === 'Bidirectional');
  const mountPaths = propagated.map(({ field }) => field.at('mountPath'));
  // The kubelet hands the plugin paths under its real root, so a link on the host does not help inside the container.
  const reachesPods = mountPaths.some(
    (field) => field.isUnknown || isWithin(`${root.path}/pods`, field.string() ?? DEFAULT_ROOT),
  );
  const hostPaths = workload.volumes.map(({ field }) => field.at('hostPath', 'path'));
  return [...(reachesPods ? [] : mountPaths), ...(root.isLinked ? [] : hostPaths)].filter(isDefault);
}

/** A privileged plugin's mount of the pods' directory, when none of its mounts reaches back to the host. */
export function unpropagatedMountIn({ containers }: Workload, root: string): Mount | undefined {
  const mounts = containers.flatMap((container) => container.mounts);
  const mayPropagate = ({ field, spec }: Mount) => field.isPartlyUnknown || spec.mountPropagation === 'Bidirectional';
  if (mounts.some(mayPropagate)) return undefined;
  return mounts.find(
    (mount) =>
      mount.container.spec.securityContext?.privileged &&
      mount.isWritable &&
      [root, `${root}/pods`].includes(mount.path),
  );
}
