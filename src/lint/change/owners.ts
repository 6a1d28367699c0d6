import { isDeepStrictEqual } from 'node:util';
import { identityOf, type Resource } from '../core/resource.ts';
import { asStorageOwner, configuredBy, type StorageOwner, storageOwnersIn } from '../model/storage-owners.ts';
import { storageSettingsIn } from '../model/storage-settings.ts';
import type { Cluster } from '../model/types.ts';
import { groupBy, unique } from '../util/collections.ts';
import type { OwnerChange } from './change.ts';
import { isSameRelease } from './fates.ts';
import { matchObjects, newGapOver, type Past } from './match.ts';
import { settingEditsBetween } from './setting-edits.ts';

/** The releases and custom resources that are new, gone, or have other storage settings. */
export function ownerChanges(cluster: Cluster, past: Past): OwnerChange[] {
  const before = past.cluster();
  const [olds, nows] = [storageOwnersIn(before), storageOwnersIn(cluster)];
  const ownerOf = new Map([...olds, ...nows].map((owner) => [owner.resource, owner]));
  const [oldByKind, byKind] = [groupBy(olds, kindOf), groupBy(nows, kindOf)];
  const resourcesIn = (owners: readonly StorageOwner[] = []) => owners.map(({ resource }) => resource);
  const written = new Set(cluster.target.resources.map(identityOf));
  const isIn = ({ target }: Cluster, { form, resource: { release } }: StorageOwner) =>
    form === 'release' && release && target.releases.some((other) => isSameRelease(other, release));
  // What declares a release may stay and give it another name.
  const hasMoved = ({ at }: StorageOwner) => !written.has(identityOf(at.resource)) && past.moveOf(at.resource);

  const own = unique([...oldByKind.keys(), ...byKind.keys()]).flatMap((kind) => {
    const { previous, gone, added } = matchObjects(resourcesIn(oldByKind.get(kind)), resourcesIn(byKind.get(kind)));
    const edited = [...previous].flatMap(([resource, was]) => {
      const [old, now] = [ownerOf.get(was), ownerOf.get(resource)];
      const edits = old && now ? settingEditsBetween(old.root, now.root) : [];
      return edits.length > 0 ? { old, now, edits } : [];
    });
    const removed = gone
      .flatMap((resource) => ownerOf.get(resource) ?? [])
      .filter((old) => !isIn(cluster, old) && !hasMoved(old))
      .map((old) => ({ old, edits: [], hiddenBy: newGapOver(old.at.resource, cluster.target, before.target) }));
    const created = added.flatMap((resource) => ownerOf.get(resource) ?? []).filter((now) => !isIn(before, now));
    return [...edited, ...removed, ...created.map((now) => ({ now, edits: [] }))];
  });
  const left = before.target.resources.filter((old) => old.source === 'written' && !written.has(identityOf(old)));
  return [...own, ...left.flatMap((old) => editedOnTheMove(old, past) ?? []), ...reconfigured(cluster, before)];
}

/** The storage values of a rendered chart that change no object which is compared. */
function reconfigured({ target }: Cluster, before: Cluster): OwnerChange[] {
  const olds = groupBy(before.target.releases, ({ id }) => id);
  return target.releases.flatMap((release) => {
    const { values, reading } = release;
    const was = reading.onlyConfigures && olds.get(release.id)?.find((old) => isSameRelease(old, release));
    if (!was || isDeepStrictEqual(was.values.value, values.value)) return [];
    const edits = settingEditsBetween(was.values, values).filter(
      ({ type, now }) =>
        type !== 'growth' && type !== 'enabled' && reading.onlyConfigures?.(now.path.slice(values.path.length)),
    );
    return edits.length > 0 ? { old: configuredBy(was), now: configuredBy(release), edits } : [];
  });
}

/** An object that passes to another target is new there, so its settings are compared here. */
function editedOnTheMove(resource: Resource, past: Past): OwnerChange | undefined {
  const old = asStorageOwner(resource);
  const move = storageSettingsIn(old.root).length > 0 ? past.moveOf(resource) : undefined;
  if (!move || move.isCompared) return undefined;
  const now = asStorageOwner(move.resource);
  return { old, now, edits: settingEditsBetween(old.root, now.root) };
}

const kindOf = ({ form, resource }: StorageOwner) => (form === 'release' ? form : `${resource.group}/${resource.kind}`);
