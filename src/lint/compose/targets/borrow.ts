import { dirname } from 'node:path';
import { addTo, groupBy, memoize } from '../../data/collections.ts';
import { stringAt } from '../../data/json.ts';
import { isClusterScoped, type Resource } from '../../data/resource.ts';
import type { Gap } from '../../data/target.ts';
import type { Contents } from '../files.ts';
import { areRivals, type Group, gapsOf, resourcesOf, type Scope, WORKLOAD } from './group.ts';
import { type Need, needsOf } from './needs.ts';

interface Offer {
  readonly resource: Resource;
  readonly group: Group;
  readonly isSure: boolean;
}

const AMBIENT = /^(?:StorageClass|PersistentVolume|CSIDriver|Node|VolumeSnapshotClass|VolumeAttributesClass)$/;
const INSTALLS_CLASSES = /^(?:HelmRelease|HelmChart)$/;
const keyOf = ({ kind, name }: Need) => `${kind}/${name}`;

const indexOf = memoize(({ lenders, doubtful }: Scope) => {
  const offers = new Map<string, Offer[]>();
  for (const [groups, isSure] of [
    [lenders, true],
    [doubtful, false],
  ] as const) {
    for (const group of groups) {
      for (const resource of resourcesOf(group)) {
        addTo(offers, keyOf(resource), { resource, group, isSure });
        const className = resource.kind === 'PersistentVolume' && stringAt(resource.value, 'spec', 'storageClassName');
        if (className) addTo(offers, `volumes/${className}`, { resource, group, isSure });
      }
    }
  }
  const providers = lenders.filter((group) => group.environment !== undefined || group.units[0]?.nature !== 'overlay');
  return {
    offers,
    providers: groupBy(
      providers.filter((group) => ambientIn(group).resources.length + ambientIn(group).gaps.length > 0),
      ({ environment }) => environment,
    ),
    environments: new Set(lenders.map(({ path, environment }) => `${dirname(path)}\n${environment}`)),
  };
});

/** What a group gives its whole cluster. */
const ambientIn = memoize((group: Group): Contents => {
  const resources = resourcesOf(group);
  const release = resources.find(({ kind }) => INSTALLS_CLASSES.test(kind));
  const reason = release ? `release ${release.name} is installed separately` : gapsOf(group)[0]?.reason;
  return {
    resources: resources.filter(({ kind }) => AMBIENT.test(kind)),
    gaps: reason ? [{ reason, kinds: ['StorageClass'] }] : [],
  };
});

const mountersIn = memoize((group: Group) => {
  const mounters = new Map<string, Resource[]>();
  for (const resource of resourcesOf(group)) {
    if (WORKLOAD.test(resource.kind)) for (const need of needsOf(resource)) addTo(mounters, keyOf(need), resource);
  }
  return mounters;
});

/** What a group relies on and other groups define. Where several could supply an object, it is unknown. */
export function borrow(group: Group): Contents {
  const resources: Resource[] = [];
  const gaps: Gap[] = [];
  if (group.scopes.length === 0) return { resources, gaps };
  const all = new Set(resourcesOf(group));
  const held = groupBy(all, keyOf);
  const mayMeet = (a: Resource, b: Resource) =>
    isClusterScoped(b.kind) || !a.namespace || !b.namespace || a.namespace === b.namespace;
  const take = (resource: Resource) => {
    if (held.get(keyOf(resource))?.some((other) => mayMeet(resource, other))) return;
    addTo(held, keyOf(resource), resource);
    all.add(resource);
    resources.push(resource);
  };
  const isRival = memoize((other: Group) => other === group || areRivals(group, other));

  for (const scope of group.scopes.filter(({ isOneCluster }) => isOneCluster)) {
    const { providers } = indexOf(scope);
    for (const provider of new Set([group.environment, undefined].flatMap((name) => providers.get(name) ?? []))) {
      if (isRival(provider)) continue;
      ambientIn(provider).resources.forEach(take);
      gaps.push(...ambientIn(provider).gaps);
    }
  }

  const asked = new Set<string>();
  const offersFor = (key: string, scope: Scope): Offer[] => {
    const { offers, environments } = indexOf(scope);
    return (offers.get(key) ?? []).flatMap((offer) => {
      const { environment, path } = offer.group;
      if (environment === undefined || environment === group.environment) return isRival(offer.group) ? [] : offer;
      const hasOwnVersion = environments.has(`${dirname(path)}\n${group.environment}`);
      return (group.environment !== undefined && hasOwnVersion) || isRival(offer.group)
        ? []
        : { ...offer, isSure: false };
    });
  };
  const doubt = (kind: string, name: string, wanted?: string) => {
    const reason = `${kind} ${name} is defined in files that may not be applied with these`;
    gaps.push({ reason, kinds: [kind], names: wanted === undefined ? undefined : (other) => other === wanted });
  };

  for (const resource of all) {
    for (const need of needsOf(resource)) {
      const key = keyOf(need);
      if (asked.has(`${key}/${resource.namespace}`)) continue;
      asked.add(`${key}/${resource.namespace}`);
      if (need.kind === 'StorageClass') {
        const volumes = group.scopes.flatMap((scope) => offersFor(`volumes/${need.name}`, scope));
        for (const { resource: volume, isSure } of volumes) {
          if (isSure) take(volume);
          else doubt(volume.kind, volume.name);
        }
      }
      if (held.get(key)?.some((other) => mayMeet(resource, other))) continue;
      for (const scope of group.scopes) {
        const offers = offersFor(key, scope).filter((offer) => mayMeet(resource, offer.resource));
        const [first] = offers;
        if (!first) continue;
        const isSure = offers.length === 1 && first.isSure;
        if (isSure) take(first.resource);
        else doubt(need.kind, need.name, need.name);
        if (isSure && scope.isOneCluster && need.kind === 'PersistentVolumeClaim') {
          mountersIn(first.group).get(key)?.forEach(take);
        }
        break;
      }
    }
  }
  return { resources, gaps };
}
