import { memoize, unique } from '../../data/collections.ts';
import { type Field, fieldOf } from '../../data/field.ts';
import type { Resource } from '../../data/resource.ts';
import type { Node } from '../../platform/facts.ts';
import { valueOnNode } from '../nodes/region.ts';
import { HOSTNAME, labelOf } from '../nodes/requirements.ts';
import type { Cluster, StorageClass } from '../types.ts';
import { nodesForDaemon, ROOK } from './cluster.ts';

export interface Pool {
  readonly resource: Resource;
  /** Ceph's name for it. Undefined when it is unresolved, or no class would name it. */
  readonly name: string | undefined;
  readonly spec: Field;
}

export function poolsOf(resource: Resource): Pool[] {
  const spec = fieldOf(resource, 'spec');
  const own = fieldOf(resource, 'metadata', 'name').string();
  if (resource.kind === 'CephBlockPool') return [{ resource, name: spec.at('name').string() ?? own, spec }];
  const unnamed = ['metadataPool', 'dataPool'].map((key) => ({ resource, name: undefined, spec: spec.at(key) }));
  const data = spec
    .at('dataPools')
    .items()
    .map((pool, index) => {
      const written = pool.at('name');
      const name =
        written.value && spec.at('preservePoolNames').value
          ? written.string()
          : own && `${own}-${written.value || `data${index}`}`;
      return { resource, name: written.isUnknown ? undefined : name, spec: pool };
    });
  return [...data, ...unnamed.filter((pool) => pool.spec.isSet)];
}

export const poolOwnersIn = memoize((cluster: Cluster) =>
  ['CephBlockPool', 'CephFilesystem', 'CephObjectStore'].flatMap((kind) => cluster.resources(ROOK, kind)),
);

export function isErasureCoded(spec: Field): boolean {
  return ['dataChunks', 'codingChunks'].some((key) => (spec.at('erasureCoded', key).number() ?? 0) > 0);
}

/** The classes whose volumes lie in a pool, filesystem or object store. */
export function classesOn(resource: Resource, cluster: Cluster): StorageClass[] {
  const keys = { CephBlockPool: ['pool', 'dataPool'], CephFilesystem: ['fsName'] }[resource.kind] ?? [
    'objectStoreName',
  ];
  return cluster.classes.filter(
    ({ field, provisioner }) =>
      provisioner?.includes('ceph') && keys.some((key) => field?.at('parameters', key).value === resource.name),
  );
}

/** How many failure domains have OSDs. */
export interface Domains {
  readonly likely: number;
  /** No more can exist. Infinite when the node list may be partial. */
  readonly most: number;
  readonly field: Field | undefined;
}

/** Undefined when the files do not bound it. `ceph` is undefined when the CephCluster is out of sight. */
export function domainsOf(domain: string, ceph: Resource | undefined, cluster: Cluster): Domains | undefined {
  const { nodes, nodesComplete, isInventory } = cluster.facts;
  const nodeCount = nodes.length || (cluster.isSingleNode ? 1 : undefined);
  if (!ceph)
    return domain === 'host' && nodeCount ? { likely: nodeCount, most: Infinity, field: undefined } : undefined;
  const storage = fieldOf(ceph, 'spec', 'storage');
  const [all, listed, sets] = [storage.at('useAllNodes'), storage.at('nodes'), storage.at('storageClassDeviceSets')];
  const counts = sets.items().map((set) => set.at('count').number() ?? Infinity);
  const onClaims = counts.reduce((sum, count) => sum + count, 0);
  // With no storage at all, OSDs are added in a later change.
  if ([all, listed, sets].some(({ isUnknown }) => isUnknown) || (!all.value && !listed.at(0).isSet && onClaims === 0))
    return undefined;

  const entries = all.value ? undefined : listed.items();
  if (domain === 'osd') {
    const most = onClaims + (entries?.reduce((sum, entry) => sum + devicesOn(entry, storage), 0) ?? Infinity);
    return Number.isFinite(most) ? { likely: most, most, field: storage } : undefined;
  }
  const names = entries?.map((entry) => entry.at('name').string());
  const isListed = (node: Node) => {
    const hostname = valueOnNode(node, HOSTNAME);
    return (
      !names ||
      hostname === undefined ||
      names.some((name) => name === undefined || name === hostname || name === node.name)
    );
  };
  const { possible, likely } = nodesForDaemon(ceph, 'osd', cluster);
  const count = (hosts: readonly Node[]) =>
    domain === 'host' ? hosts.length + onClaims : bucketsOf(domain, onClaims > 0 ? nodes : hosts);
  const bound = domain === 'host' ? onClaims + (entries?.length ?? Infinity) : Infinity;
  const most = Math.min(
    bound,
    nodesComplete || isInventory ? Math.min(nodes.length, count(possible.filter(isListed))) : Infinity,
  );
  // A host that the CephCluster names exists, even if the node list lacks it.
  const strangers =
    nodesComplete || isInventory
      ? 0
      : (names ?? []).filter(
          (name) => !nodes.some((node) => name === node.name || name === valueOnNode(node, HOSTNAME)),
        ).length;
  const seen =
    nodes.length > 0 ? Math.min(nodes.length, count(likely.filter(isListed))) + strangers : (nodeCount ?? Infinity);
  const isCountable = domain === 'host' || Number.isFinite(count(likely.filter(isListed)));
  const expected = Math.min(most, seen);
  return isCountable && Number.isFinite(expected)
    ? { likely: expected, most, field: entries?.length ? listed : storage }
    : undefined;
}

function devicesOn(entry: Field, storage: Field): number {
  const devices = entry.at('devices').items();
  const isOpen = [storage, entry, ...devices].some(
    (holder) =>
      ['useAllDevices', 'deviceFilter', 'devicePathFilter', 'volumeClaimTemplates'].some(
        (key) => holder.at(key).value,
      ) || holder.at('config', 'osdsPerDevice').isSet,
  );
  return isOpen || devices.length === 0 ? Infinity : devices.length;
}

/** Infinite unless every node's labels are known. */
function bucketsOf(domain: string, nodes: readonly Node[]): number {
  const key =
    domain === 'zone' || domain === 'region' ? `topology.kubernetes.io/${domain}` : `topology.rook.io/${domain}`;
  const values = nodes.map((node) => labelOf(node.labels, key));
  const isKnown =
    nodes.length > 0 && nodes.every(({ labelsComplete }, index) => labelsComplete || values[index] !== undefined);
  return isKnown ? unique(values.filter((value) => value !== undefined)).length : Infinity;
}
