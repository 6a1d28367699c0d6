import { basename, dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isWorkloadKind } from '../../core/kinds.ts';
import type { Resource } from '../../core/resource.ts';
import { addTo, groupBy, remember } from '../../util/collections.ts';
import { isEnvironment } from '../folders.ts';
import type { Unit } from '../roots.ts';
import { type Group, groupOf, type IdentityKey, identitiesOf } from './group.ts';

/** A folder holds samples or alternatives once more than this share of its entries clash. Below it, they are mistakes. */
const CLASHING_SHARE = 0.2;

/**
 * Decides, from the innermost folder outwards, which of the units under `top` share a cluster.
 * `clusterFolders` are known to describe one cluster each, whatever they are called.
 */
export function arrange(
  units: readonly Unit[],
  top: string,
  root: string,
  clusterFolders: readonly string[] = [],
): Group[] {
  const unitsIn = groupBy(units, ({ directory }) => directory);
  const subfolders = new Map<string, string[]>();
  const linked = new Set([top]);
  for (let folder of unitsIn.keys()) {
    for (; !linked.has(folder) && dirname(folder) !== folder; folder = dirname(folder)) {
      linked.add(folder);
      addTo(subfolders, dirname(folder), folder);
    }
  }

  function visit(folder: string): Group[] {
    const own = (unitsIn.get(folder) ?? []).map((unit) => [groupOf([unit], unit.path)]);
    const here = meet(own, folder, true);
    const below = (subfolders.get(folder) ?? []).map(visit);
    doubtAlternatives(here, below.flat());
    doubtAlternatives(below.flat(), here);
    const groups = meet(here.length > 0 ? [here, ...below] : below, folder, false);
    const isCluster = isEnvironment(folder, root) || clusterFolders.includes(folder);
    const environment = folder !== top && isCluster ? basename(folder) : undefined;
    for (const group of groups) {
      if (isJoinable(group) && (environment || natureOf(group) !== 'deployment')) group.path = folder;
      group.environment ??= environment;
    }
    return groups;
  }

  return visit(top);
}

const natureOf = ({ units }: Group) => units[0]?.nature;
/** A chart or a component that nothing installs is in no cluster, so nothing can rely on it. */
const isSpare = (group: Group) => natureOf(group) === 'chart' || natureOf(group) === 'component';
const isVariant = (group: Group) => natureOf(group) === 'overlay' || isSpare(group);
const isJoinable = (group: Group) => !group.isAlone && group.environment === undefined && !isVariant(group);

/** Brings together the entries of one folder. Each part is what one entry came to. */
function meet(parts: readonly Group[][], folder: string, areFiles: boolean): Group[] {
  if (parts.length <= 1) return parts[0] ?? [];
  const clashing = clashesAmong(parts);
  const isUnsettled = (group: Group) => group.isAlone || clashing.has(group);
  const counted = parts.filter((part) => !part.every(holdsOnlySettings));
  const isCollection = counted.filter((part) => part.some(isUnsettled)).length > counted.length * CLASHING_SHARE;
  const doubtful = [...clashing.keys()].filter((group) => !group.isAlone && !hasWorkloads(group));
  const groups = isCollection ? parts.flat() : joined(parts.flat(), folder, isUnsettled);
  if (groups.length === 1) return groups;

  const settled = groups.filter((group) => !isUnsettled(group) && !isSpare(group));
  const isTrusted = (group: Group) => !isCollection || areFiles || !hasWorkloads(group);
  const scope = {
    providers: settled.filter(isTrusted),
    doubtful: [...doubtful, ...settled.filter((group) => !isTrusted(group))],
    isOneCluster: !isCollection,
  };
  const family = groups.filter((group) => !group.family && !isUnsettled(group) && isClusterOfItsOwn(group));
  for (const group of family.length > 1 && !isCollection ? family : []) group.family = family;
  for (const group of groups) {
    if (scope.providers.length + scope.doubtful.length > 0) group.scopes.push(scope);
    const twice = clashing.get(group);
    if (twice) group.reason ??= `it defines ${twice.kind} ${twice.name}, and so does another file or folder beside it`;
    else if (isCollection) group.reason ??= 'files or folders beside it define the same objects, as alternatives do';
    group.isAlone ||= isCollection || clashing.has(group);
  }
  return groups;
}

/** A sample often leaves a claim or class to be picked from the files above or below it. */
function doubtAlternatives(groups: readonly Group[], others: readonly Group[]): void {
  const doubtful = groups.length > 0 ? others.filter((other) => other.isAlone && !hasWorkloads(other)) : [];
  const scope = { providers: [], doubtful, isOneCluster: false };
  for (const group of doubtful.length > 0 ? groups : []) group.scopes.push(scope);
}

function isClusterOfItsOwn(group: Group): boolean {
  return natureOf(group) === 'overlay' || (group.environment !== undefined && !isSpare(group));
}

/** Such entries can never clash, and adding one must not change how the others are arranged. */
function holdsOnlySettings(group: Group): boolean {
  return !holds(group, ({ kind }) => kind !== 'ConfigMap') && holds(group, () => true);
}

function hasWorkloads(group: Group): boolean {
  return holds(group, ({ kind }) => isWorkloadKind(kind) && kind !== 'DaemonSet');
}

function holds({ units }: Group, test: (resource: Resource) => boolean): boolean {
  return units.some(({ renderings }) => renderings.some(({ resources }) => resources.some(test)));
}

/** What a controller applies is joined apart from what is applied by hand. */
function joined(groups: readonly Group[], folder: string, isUnsettled: (group: Group) => boolean): Group[] {
  const byKey = groupBy(groups, (group) =>
    isJoinable(group) && !isUnsettled(group) ? (group.units[0]?.sourceRoot ?? '') : group,
  );
  return [...byKey.values()].flatMap((same) =>
    same.length === 1
      ? same
      : groupOf(
          same.flatMap(({ units }) => units),
          folder,
        ),
  );
}

/** The groups that define an object which another part defines too, where the layout does not explain why. */
function clashesAmong(parts: readonly Group[][]): Map<Group, Resource> {
  const clashing = new Map<Group, Resource>();
  const byVariant = new Map<string, Map<string, { part: Group[]; group: Group; key: IdentityKey }>>();
  for (const part of parts) {
    for (const group of part) {
      const variant = group.environment ?? (isVariant(group) ? group.path : '');
      const firsts = remember(byVariant, variant, () => new Map());
      for (const key of identitiesOf(group)) {
        const first = firsts.get(key.identity);
        if (!first) firsts.set(key.identity, { part, group, key });
        else if (first.part !== part && !isCopy(first.key, key)) {
          for (const each of [first.group, group]) if (!clashing.has(each)) clashing.set(each, key.resource);
        }
      }
    }
  }
  return clashing;
}

function isCopy(a: IdentityKey, b: IdentityKey): boolean {
  return a.mayRepeat && isDeepStrictEqual(a.resource.value, b.resource.value);
}
