import { join } from 'node:path';
import { fieldOf } from '../core/field.ts';
import { fileOf } from '../core/origin.ts';
import type { Release } from '../core/release.ts';
import { type Applier, identityOf, type Resource } from '../core/resource.ts';
import { type Fate, fateWhenPruned, fateWithApplier } from '../model/delivery.ts';
import { mayShareNamespace } from '../model/lookup.ts';
import type { Cluster } from '../model/types.ts';
import { isInside } from '../source/paths.ts';
import { lazy } from '../util/collections.ts';
import type { Past } from './match.ts';

// Controllers that uninstall a release when its resource is deleted. Helm and helmfile wait to be told.
const UNINSTALLERS = new Set(['helm.toolkit.fluxcd.io', 'helm.cattle.io']);

/** Follows an object up through those that apply it: the first that stays prunes, and each below it is deleted. */
export function fatesIn(cluster: Cluster, past: Past | undefined): (old: Resource) => Fate {
  const appliers = lazy(() => new Map(cluster.target.resources.flatMap(appliersOf).map((by) => [identityOf(by), by])));
  const present = (by: Resource) =>
    appliers().get(identityOf(by)) ??
    cluster.find(by.group, by.kind, by.name, by.namespace).value ??
    (past && (isOwn(by, past) ? past.moveOf(by)?.resource : past.anywhere(by)));

  function fateOf(old: Resource): Fate {
    const { appliedBy, release } = old;
    if (!appliedBy) return fateWhenPruned(old);
    const applier = present(appliedBy.by);
    if (appliedBy.tool !== 'helm') return applier ? pruned(old, applier) : deletedWith(old, appliedBy);
    if (release && cluster.releases.some((other) => isSameRelease(other, release))) return fateWhenPruned(old);
    const fate = fateWithApplier(old, appliedBy);
    if (!UNINSTALLERS.has(appliedBy.by.group)) return { ...fate, condition: 'someone uninstalls the old release' };
    return applier ? fate : deletedWith(old, appliedBy);
  }

  function deletedWith(old: Resource, applier: Applier): Fate {
    const { by } = applier;
    const [own, above] = [fateWithApplier(old, applier), fateOf(by)];
    const outcome = own.outcome === 'kept' || above.outcome === 'deleted' ? own.outcome : above.outcome;
    return { ...own, outcome, condition: own.condition ?? above.condition ?? (past && stranded(applier, past)) };
  }

  return fateOf;
}

const isOwn = ({ group, kind, name, namespace }: Resource, past: Past) =>
  past.cluster().find(group, kind, name, namespace).state === 'found';

/** A Kustomization that applied itself cannot build a folder that is gone, and so prunes nothing. */
function stranded({ tool, by }: Applier, { files: { head } }: Past): string | undefined {
  const folder = join(head.root, fieldOf(by, 'spec', 'path').string() ?? '');
  const isStranded =
    tool === 'flux' &&
    (by.appliedBy === undefined || identityOf(by.appliedBy.by) === identityOf(by)) &&
    isInside(fileOf(by), folder) &&
    !head.fs.stat(folder);
  return isStranded ? 'someone deletes the Kustomizations, since Flux stops where its own folder is gone' : undefined;
}

function appliersOf({ appliedBy }: Resource): Resource[] {
  return appliedBy ? [appliedBy.by, ...appliersOf(appliedBy.by)] : [];
}

/** The applier's new options reach the cluster beside the removal, and either may come first. */
function pruned(old: Resource, applier: Resource): Fate {
  const [before, after] = [fateWhenPruned(old), fateWhenPruned(old, applier)];
  if (after.outcome !== 'kept' || before.outcome !== 'deleted') return after;
  return { ...before, condition: `the removal is applied before ${applier.kind} ${applier.name} stops pruning` };
}

export function isSameRelease(a: Release, b: Release): boolean {
  return a.id === b.id && mayShareNamespace(a.namespace, b.namespace);
}
