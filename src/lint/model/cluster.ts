import { fieldOf } from '../core/field.ts';
import type { Settings } from '../core/settings.ts';
import type { Target } from '../core/target.ts';
import type { PlatformFacts } from '../platform/facts.ts';
import { backingOf } from './backing.ts';
import { bindClaims } from './binding/bind.ts';
import { Claims } from './claims.ts';
import { Classes } from './classes.ts';
import { Inventory } from './inventory.ts';
import { placeWorkloads } from './placement.ts';
import { withRenamedDrivers } from './renamed-drivers.ts';
import type { Cluster } from './types.ts';
import { readVolume } from './volumes.ts';
import { readWorkloads } from './workloads.ts';

/** Works out, once, what a cluster would do with a target's schema-checked objects. */
export function buildCluster(target: Target, given: Settings, facts: PlatformFacts): Cluster {
  const inventory = new Inventory(target, given);
  const settings = withRenamedDrivers(given, target.releases);
  const classes = new Classes(inventory, settings, facts);
  const volumes = inventory.resources('', 'PersistentVolume').map((resource) => readVolume(resource, settings));
  const workloads = readWorkloads(target.resources, inventory, facts.nodes);
  const claims = new Claims(inventory, classes, settings, workloads);
  const isSingleNode =
    settings.singleNode ?? (facts.nodes.length > 0 ? facts.nodes.length === 1 : facts.platform?.singleNode === true);

  bindClaims(claims.all, volumes, inventory);
  for (const claim of claims.all) {
    if (claim.binding.state === 'static') claim.volume = claim.binding.volumes[0];
    claim.backing = backingOf(claim, inventory, settings);
  }
  placeWorkloads(workloads, isSingleNode);

  return {
    target,
    settings,
    facts,
    classes: classes.all,
    volumes,
    claims: claims.all,
    workloads,
    podVolumes: workloads.flatMap((workload) => workload.volumes),
    containers: workloads.flatMap((workload) => workload.containers),
    releases: target.releases,
    isSingleNode,
    objects: (group, ...kinds) =>
      kinds.flatMap((kind) => inventory.resources(group, kind)).map((each) => fieldOf(each)),
    object: (group, kind, name, namespace) => inventory.object(group, kind, name, namespace),
    resources: (group, kind) => inventory.resources(group, kind),
    find: (group, kind, name, namespace) => inventory.find(group, kind, name, namespace),
    miss: (kind, name, namespace) => inventory.miss(kind, name, namespace),
    orderOf: (resource) => inventory.orderOf(resource),
    findClass: (name) => classes.find(name),
    findClaim: (name, namespace) => claims.find(name, namespace),
  };
}
