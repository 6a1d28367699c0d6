import { fieldOf } from '../core/field.ts';
import { identityOf, type Resource, writtenResource } from '../core/resource.ts';
import { buildCluster } from '../model/cluster.ts';
import { Inventory } from '../model/inventory.ts';
import type { Cluster } from '../model/types.ts';
import { checkSchema } from '../schema/check.ts';
import { lazy, remember } from '../util/collections.ts';
import { removalOf } from './causes.ts';
import type { Change, Removal } from './change.ts';
import { fatesIn } from './fates.ts';
import { type Match, matchObjects, newGapOver, type Past } from './match.ts';
import { ownerChanges } from './owners.ts';
import { halfFetched, unrenderedCharts } from './unrendered.ts';

/** Undefined when neither a base nor a snapshot says what the cluster held. */
export function changeOf(cluster: Cluster, past: Past | undefined): Change | undefined {
  if (!past && !cluster.settings.snapshot) return undefined;
  const snapshot = lazy(() => snapshotOf(cluster));
  const matches = new Map<string, Match>();
  function match(group: string, kind: string): Match {
    const written = (of: Cluster | undefined) =>
      of?.resources(group, kind).filter(({ source }) => source !== 'snapshot') ?? [];
    return remember(matches, `${group}/${kind}`, () => matchObjects(written(past?.cluster()), written(cluster)));
  }
  const removals = new Map<Match, Removal[]>();
  return {
    get before() {
      return past?.cluster() ?? snapshot().cluster;
    },
    previous(resource) {
      const live = resource.live && snapshot().checked.get(resource.live);
      if (live) return { resource: live, cluster: snapshot().cluster, isLive: true };
      const old = match(resource.group, resource.kind).previous.get(resource);
      return old && past && { resource: old, cluster: past.cluster(), isLive: false };
    },
    staysBound(resource) {
      const old = match(resource.group, resource.kind).previous.get(resource);
      const binding = old && past?.cluster().findClaim(old.name, old.namespace).value?.binding;
      if (resource.kind !== 'PersistentVolumeClaim' || binding?.state !== 'static') return false;
      return binding.volumes.every(({ name }) => cluster.find('', 'PersistentVolume', name).state === 'found');
    },
    fateOf: fatesIn(cluster, past),
    removalOf: (old) => (past ? removalOf(old, cluster, past.files) : fieldOf(old)),
    hasBase: past !== undefined,
    breaksInput: () => past?.breaksInput() ?? false,
    owners: lazy(() => (past ? ownerChanges(cluster, past) : [])),
    unjudged: lazy(() =>
      past ? [...unrenderedCharts(cluster, past.cluster(), past.files), ...halfFetched(cluster, past.cluster())] : [],
    ),
    removed(group, kind) {
      const matched = match(group, kind);
      return remember(removals, matched, () =>
        past && matched.gone.length > 0 ? removalsOf(matched, cluster, past) : [],
      );
    },
  };
}

function snapshotOf({ target, settings, facts }: Cluster) {
  const replaced = target.resources.flatMap(({ live }) => live ?? []);
  const checked = new Map(replaced.map((live) => [live, checkSchema({ ...live, live })]));
  const resources = [...target.resources.filter(({ source }) => source === 'snapshot'), ...checked.values()];
  return { checked, cluster: buildCluster({ ...target, resources, gaps: [] }, settings, facts) };
}

function removalsOf({ gone, added }: Match, cluster: Cluster, past: Past): Removal[] {
  const { target, settings } = cluster;
  const unseen = halfFetched(cluster, past.cluster()).map(({ release }) => release);
  const isUnseen = ({ release }: Resource) =>
    unseen.some(({ name, namespace }) => name === release?.name && namespace === release.namespace);
  const written = new Set(target.resources.map(identityOf));
  const mayHaveMoved = (old: Resource) => !old.owner || !written.has(identityOf(writtenResource(old)));
  const variables = new Inventory({ ...target, resources: added, gaps: [] }, settings);
  return gone
    .filter((old) => !isUnseen(old) && !(mayHaveMoved(old) && past.moveOf(old)))
    .map((resource) => {
      const miss = variables.miss(resource.kind, resource.name, resource.namespace);
      const hiddenBy =
        added.length > 0 && miss.state === 'unknown'
          ? miss.reason
          : newGapOver(resource, target, past.cluster().target);
      return { resource, hiddenBy };
    });
}
