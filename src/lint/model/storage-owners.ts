import { isBlueprint, isCustom, type OperatorResource, operatorFor } from '../catalog/operators.ts';
import { type Field, fieldOf } from '../core/field.ts';
import type { Release } from '../core/release.ts';
import { type Applier, type Resource, writtenResource } from '../core/resource.ts';
import { memoize } from '../util/collections.ts';
import { describeObject } from './describe.ts';
import { createsClaims, storageSettingsIn } from './storage-settings.ts';
import type { Cluster } from './types.ts';

/** Something that may make PVCs from its settings, in a way that the files do not show. */
export interface StorageOwner {
  /** A `template` only describes what others will create, and nothing is known to install a `file`. */
  readonly form: 'release' | 'resource' | 'template' | 'file';
  /** Its name and namespace are the owner's, and it knows who applies it. */
  readonly resource: Resource;
  /** The values, or the spec. */
  readonly root: Field;
  /** Where the user wrote it. */
  readonly at: Field;
  readonly title: string;
  readonly operator?: OperatorResource | undefined;
}

export const storageOwnersIn = memoize(({ target }: Cluster): readonly StorageOwner[] => {
  const appliers = new Map(target.resources.map(({ release, appliedBy }) => [release, appliedBy]));
  const releases = target.releases.filter(isUnseen).map((release): StorageOwner => {
    const appliedBy = appliers.get(release) ?? applierOf(release);
    const resource = { ...release.resource, appliedBy };
    return { form: 'release', resource, root: release.values, at: release.at, title: `release ${release.id}` };
  });
  const custom = target.resources.filter((each) => isCustom(each) && each.source !== 'snapshot' && each.value.spec);
  return [...releases, ...custom.map(asStorageOwner)];
});

/** An application that a chart installs may make PVCs as its configuration says, as JupyterHub does for each user. */
export function configuredBy({ resource, values, at, id }: Release): StorageOwner {
  return { form: 'template', resource, root: values, at, title: `the configuration of release ${id}` };
}

export function asStorageOwner(resource: Resource): StorageOwner {
  const at = fieldOf(resource);
  const form = isBlueprint(resource) ? 'template' : 'resource';
  return { form, resource, root: at.at('spec'), at, title: describeObject(resource), operator: operatorFor(resource) };
}

/** A model that finds no storage knows only the chart's classes. */
function isUnseen({ reading: { how, hasStorage } }: Release): boolean {
  return how !== 'rendered' && !(how === 'modelled' && hasStorage);
}

function applierOf({ resource }: Release): Applier | undefined {
  const by = writtenResource(resource);
  if (by.kind === 'Kustomization') return undefined;
  return { tool: by.group === 'argoproj.io' ? 'argo' : 'helm', by };
}

export function holdsData({ form, root, operator }: StorageOwner): boolean {
  return form !== 'template' && !operator?.holdsNoData && createsClaims(storageSettingsIn(root));
}
