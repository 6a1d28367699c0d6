import { isObject, type Json } from '../core/json.ts';
import { isClusterScoped } from '../core/kinds.ts';
import type { Release } from '../core/release.ts';
import { identityOf, type Resource } from '../core/resource.ts';
import type { Gap } from '../core/target.ts';
import type { Claim, Cluster } from '../model/types.ts';
import { addTo, groupBy } from '../util/collections.ts';

/** More objects than this of one kind, or releases of one chart, are the apps. Fewer may be what the apps run on. */
const MOST_OF_A_KIND = 30;
const MOST_IN_A_NAMESPACE = 100;
// The PVCs of a StorageClass, and those that compete for its PVs, are tried on a sample.
const MOST_USERS = 10;
const MOST_RIVALS = 30;

const OTHER_VOLUMES: Gap = { reason: 'only some of the PVs were tried', kinds: ['PersistentVolume'] };

/** Tells which objects of a cluster may bear on the findings about some of them. */
export class Neighbours {
  readonly #byName: Map<string, Resource[]>;
  readonly #byNamespace: Map<string | undefined, Resource[]>;
  /** By the object that holds them, and by their PVs. */
  readonly #claims: Map<Resource, Claim[]>;
  readonly #byChart: Map<string | undefined, Release[]>;
  /** What bears on any app without being named by it. */
  readonly #shared: ReadonlySet<Resource>;

  constructor(readonly cluster: Cluster) {
    const { resources, releases } = cluster.target;
    this.#byName = groupBy(resources, ({ name }) => name);
    this.#byNamespace = groupBy(resources, ({ namespace }) => namespace);
    this.#claims = groupBy(cluster.claims, ({ field }) => field.resource);
    for (const claim of cluster.claims) for (const volume of volumesOf(claim)) addTo(this.#claims, volume, claim);
    this.#byChart = groupBy(releases, ({ chart }) => chart);
    const rare = [...groupBy(resources, ({ kind }) => kind).values()].filter(({ length }) => length <= MOST_OF_A_KIND);
    const drivers = resources.filter(({ kind }) => kind === 'DaemonSet');
    this.#shared = this.#withChains([
      ...rare.flat(),
      ...resources.filter((each) => isClusterScoped(each.kind) && each.kind !== 'Namespace' && !this.#claims.has(each)),
      ...drivers.flatMap((each) => [each, ...this.#beside(each)]),
    ]);
  }

  /** The cluster's objects of the same identity. */
  called(resource: Resource): Resource[] {
    const identity = identityOf(resource);
    return (this.#byName.get(resource.name) ?? []).filter(
      (each) => each.namespace === resource.namespace && identityOf(each) === identity,
    );
  }

  /** The part of the target that bears on these objects, in its order. */
  around(centre: readonly Resource[]) {
    const { claims, target } = this.cluster;
    const wide = new Set(centre.flatMap(({ kind, name }) => (isClusterScoped(kind) ? name : [])));
    const users = claims.filter(({ className = '' }) => wide.has(className)).slice(0, MOST_USERS);
    const seeds = [...centre, ...users.map(({ field }) => field.resource)];
    const words = new Set(seeds.flatMap(({ value }) => wordsIn(value)));
    const rivals = claims.filter((claim) => competes(claim) && (!claim.className || words.has(claim.className)));
    const near = this.#withChains([
      ...seeds.flatMap((each) => [each, ...this.#beside(each), ...this.#namedBy(each)]),
      ...rivals.slice(0, MOST_RIVALS).map(({ field }) => field.resource),
    ]);
    const namespaces = new Set([...near].map(({ namespace }) => namespace));
    const isRare = ({ chart }: Release) => (this.#byChart.get(chart)?.length ?? 0) <= MOST_OF_A_KIND;
    return {
      resources: target.resources.filter((each) => near.has(each) || this.#shared.has(each)),
      releases: target.releases.filter(
        (each) => isRare(each) || namespaces.has(each.namespace) || near.has(each.at.resource),
      ),
      gaps: rivals.length > MOST_RIVALS ? [...target.gaps, OTHER_VOLUMES] : target.gaps,
    };
  }

  /** A PV, its PVC and the pods that mount it come together, or one would look idle and another missing. */
  #withChains(resources: readonly Resource[]): Set<Resource> {
    const all = new Set(resources);
    for (const resource of all) {
      for (const claim of this.#claims.get(resource) ?? []) {
        const workloads = claim.uses.map(({ workload }) => workload);
        const others = workloads
          .flatMap(({ volumes }) => volumes)
          .flatMap(({ claim }) => (claim?.state === 'found' ? claim.value : []));
        for (const { field } of [claim, ...workloads, ...others]) all.add(field.resource);
        for (const volume of volumesOf(claim)) all.add(volume);
      }
    }
    return all;
  }

  #beside({ namespace }: Resource): readonly Resource[] {
    const all = this.#byNamespace.get(namespace) ?? [];
    return all.length <= MOST_IN_A_NAMESPACE ? all : [];
  }

  /** Its own namespace is among its words, unless it has none. */
  #namedBy({ value, kind, namespace }: Resource): Resource[] {
    const words = new Set(wordsIn(value));
    const isAnywhere = !namespace && !isClusterScoped(kind);
    return [...words]
      .flatMap((word) => this.#byName.get(word) ?? [])
      .filter((other) => isAnywhere || !other.namespace || words.has(other.namespace));
  }
}

const competes = ({ binding }: Claim) =>
  binding.state === 'pending' || (binding.state === 'static' && binding.by === 'match');

const volumesOf = ({ binding }: Claim) =>
  binding.state === 'static' ? binding.volumes.map(({ field }) => field.resource) : [];

function wordsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(wordsIn) : [];
}
