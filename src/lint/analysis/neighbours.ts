import { isObject, type Json } from '../core/json.ts';
import { isClusterScoped } from '../core/kinds.ts';
import type { Release } from '../core/release.ts';
import { identityOf, type Resource } from '../core/resource.ts';
import type { Claim, Cluster } from '../model/types.ts';
import { groupBy } from '../util/collections.ts';

/** More objects than this of one kind, or releases of one chart, are the apps. Fewer may be what the apps run on. */
const MOST_OF_A_KIND = 30;
const MOST_IN_A_NAMESPACE = 100;
// The PVCs of a StorageClass, and those that compete for its PVs, are tried on a sample.
const MOST_USERS = 10;
const MOST_RIVALS = 30;

/** Tells which objects of a cluster may bear on the findings about some of them. */
export class Neighbours {
  readonly #byName: Map<string, Resource[]>;
  readonly #byNamespace: Map<string | undefined, Resource[]>;
  readonly #claims: Map<Resource, Claim[]>;
  readonly #byChart: Map<string | undefined, Release[]>;
  /** What bears on any app without being named by it. */
  readonly #shared: ReadonlySet<Resource>;

  constructor(readonly cluster: Cluster) {
    const { resources, releases } = cluster.target;
    this.#byName = groupBy(resources, ({ name }) => name);
    this.#byNamespace = groupBy(resources, ({ namespace }) => namespace);
    this.#claims = groupBy(cluster.claims, ({ field }) => field.resource);
    this.#byChart = groupBy(releases, ({ chart }) => chart);
    const rare = [...groupBy(resources, ({ kind }) => kind).values()].filter(({ length }) => length <= MOST_OF_A_KIND);
    const drivers = resources.filter(({ kind }) => kind === 'DaemonSet');
    this.#shared = this.#withPods([
      ...rare.flat(),
      ...resources.filter(({ kind }) => isClusterScoped(kind) && kind !== 'Namespace'),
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

  around(centre: readonly Resource[]) {
    const { claims } = this.cluster;
    const wide = new Set(centre.flatMap(({ kind, name }) => (isClusterScoped(kind) ? name : [])));
    const users = claims.filter((claim) => suppliersOf(claim).some((name) => wide.has(name))).slice(0, MOST_USERS);
    const seeds = [...centre, ...users.map(({ field }) => field.resource)];
    const words = new Set(seeds.flatMap(({ value }) => wordsIn(value)));
    const rivals = claims.filter((claim) => competes(claim) && (!claim.className || words.has(claim.className)));
    const near = this.#withPods([
      ...seeds.flatMap((each) => [each, ...this.#beside(each), ...this.#namedBy(each)]),
      ...rivals.slice(0, MOST_RIVALS).map(({ field }) => field.resource),
    ]);
    const namespaces = new Set([...near].map(({ namespace }) => namespace));
    return {
      has: (resource: Resource) => near.has(resource) || this.#shared.has(resource),
      hasRelease: ({ chart, namespace, at }: Release) =>
        (this.#byChart.get(chart)?.length ?? 0) <= MOST_OF_A_KIND || namespaces.has(namespace) || near.has(at.resource),
    };
  }

  /** A PVC never comes without the pods that mount it, or it would look idle. Nor do they come without theirs. */
  #withPods(resources: readonly Resource[]): Set<Resource> {
    const all = new Set(resources);
    for (const resource of all) {
      for (const { workload } of this.#claims.get(resource)?.flatMap(({ uses }) => uses) ?? []) {
        all.add(workload.field.resource);
        for (const { claim } of workload.volumes) if (claim?.state === 'found') all.add(claim.value.field.resource);
      }
    }
    return all;
  }

  #beside({ namespace }: Resource): readonly Resource[] {
    const all = this.#byNamespace.get(namespace) ?? [];
    return all.length <= MOST_IN_A_NAMESPACE ? all : [];
  }

  #namedBy({ value, namespace }: Resource): Resource[] {
    return [...new Set(wordsIn(value))]
      .flatMap((word) => this.#byName.get(word) ?? [])
      .filter((other) => !namespace || !other.namespace || other.namespace === namespace);
  }
}

const competes = ({ binding }: Claim) =>
  binding.state === 'pending' || (binding.state === 'static' && binding.by === 'match');

function suppliersOf({ className = '', binding }: Claim): string[] {
  return [className, ...(binding.state === 'static' ? binding.volumes.map(({ name }) => name) : [])];
}

function wordsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(wordsIn) : [];
}
