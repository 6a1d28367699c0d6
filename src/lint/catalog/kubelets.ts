import { type KubeletLayout, data as kubeletLayouts } from '../../generated/catalog/kubelets.ts';
import { isAtLeast, type Version } from '../core/version.ts';
import { isWithin, normalizePath } from '../util/paths.ts';

export type { KubeletLayout };

/** Undefined for a platform whose kubelet runs on the host and sees all of it. */
export function findKubeletLayout(platform: string | undefined): KubeletLayout | undefined {
  return kubeletLayouts.find((layout) => layout.platform === platform);
}

export function isWithinAny(path: string, trees: readonly string[]): boolean {
  return trees.some((tree) => isWithin(path, tree));
}

/** Whether the host can create the path. Undefined where it cannot, but the path may be there already. */
export function isHostWritable(layout: KubeletLayout | undefined, path: string): boolean | undefined {
  const host = layout?.host;
  if (!host || isWithinAny(path, [...host.writable, ...host.inMemory])) return true;
  return !path.startsWith('/') || isWithinAny(path, host.shipped) || host.empty.includes(normalizePath(path))
    ? undefined
    : false;
}

/** The first version of Talos that has a kind of configuration document, or another feature of its catalogue entry. */
export function talosSince(feature: string): string {
  const { documentsSince, featuresSince } = findKubeletLayout('talos') ?? {};
  const since = documentsSince?.[feature] ?? featuresSince?.[feature];
  if (!since) throw new Error(`kubelets.yaml does not say since when Talos has ${feature}`);
  return since;
}

/** Undefined when the version is not known. */
export function talosHas(feature: string, version: Version | undefined): boolean | undefined {
  return isAtLeast(version, talosSince(feature));
}
