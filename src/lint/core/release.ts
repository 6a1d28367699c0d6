import type { Field } from './field.ts';
import type { FieldPath } from './json.ts';
import type { Resource } from './resource.ts';
import type { Version } from './version.ts';

/** A Helm chart with the values that it is installed with, whichever tool declares it. */
export interface Release {
  /** Where it is declared: a HelmRelease, an Application's source, an entry of `helmCharts`. */
  readonly at: Field;
  /** The declaring object with the merged values under `values`, so that findings can point into them. */
  readonly resource: Resource;
  /** What templates know as `.Release.Name`. A dependency shares it with its parent. */
  readonly name: string;
  /** Tells a dependency from its parent: the name, and the dependency's key. */
  readonly id: string;
  readonly namespace: string | undefined;
  readonly chart: string | undefined;
  /** For a range such as `1.9.x`, its lowest version. */
  readonly version: Version | undefined;
  /** The version is one release of the chart, not a range. */
  readonly isPinned: boolean;
  /** Absolute, for a chart that lies in the repository. */
  readonly directory: string | undefined;
  /** What the repository sets, merged. The chart's own defaults are not in it. */
  readonly values: Field;
  /** Every file that gives it values, overridden or not. */
  readonly files: readonly string[];
  /** Some source of values is not in these files, so a key that is not set here may still be set. */
  readonly hasHiddenValues: boolean;
  /** Nothing is known to install the chart, so whoever does may fill in what its defaults leave blank. */
  readonly isUninstalled: boolean;
  /** Set once the chart has been read. */
  reading: Reading;
  /** The PVCs that it creates, set likewise. */
  claims: readonly Resource[];
  /** The storage values that its chart was seen to ignore, set likewise. */
  ignoredValues?: readonly IgnoredValue[];
  /** Its objects for a cluster that the chart treats otherwise, where it was rendered before the cluster was known. */
  objectsFor?: (cluster: Capabilities) => readonly Resource[] | undefined;
  /** What it is rendered from. Set only for a hook, which renders no more than it must. */
  inputs?: { readonly digest: string; readonly chartFiles: readonly string[]; readonly mayCreateClasses: boolean };
}

export interface IgnoredValue {
  readonly at: Field;
  /** What is wrong, to follow the chart's name. */
  readonly cause: string;
  readonly help: string;
}

/** What a chart can ask of the cluster that it is installed in. */
export interface Capabilities {
  readonly version: Version | undefined;
  readonly apiVersions: ReadonlySet<string>;
}

export interface Reading {
  /** By helm, by kvlint's model of the chart, from the usual keys of its values alone, or not at all. */
  readonly how: 'rendered' | 'modelled' | 'inferred' | 'unread';
  /** It creates or mounts claims, or shows signs of doing so. */
  readonly hasStorage: boolean;
  /** Where it rendered: equal for releases of which helm is given the same. */
  readonly digest?: (() => string) | undefined;
  /** Where it rendered: whether it also does as it is written, with nothing eased or left out. Runs helm again. */
  readonly rendersUnchanged?: (() => boolean) | undefined;
  /** Where it rendered: whether a storage value goes only into the application's own configuration. Runs helm again. */
  readonly onlyConfigures?: ((path: FieldPath) => boolean) | undefined;
  /** Why it was not read in full. An `unaffected` one is left out by a hook, or waits for its turn with helm. */
  readonly obstacle?: 'no-helm' | 'no-archive' | 'render-failed' | 'post-renderers' | 'unaffected' | undefined;
}

/** The release whose merged values the resource holds, if it is one's `resource` and not an object of the cluster. */
export function releaseHeldBy({ release, source }: Resource): Release | undefined {
  return source === 'written' ? release : undefined;
}
