import { type Field, fieldOf } from '../../../core/field.ts';
import { HOSTNAME } from '../../../core/labels.ts';
import type { Resource } from '../../../core/resource.ts';
import type { Node } from '../../../platform/facts.ts';
import { unique } from '../../../util/collections.ts';
import { typoOf } from '../../../util/words.ts';
import { valueOnNode } from '../../nodes/node-set.ts';
import { labelOf } from '../../nodes/requirements.ts';
import type { Cluster } from '../../types.ts';
import { nodesForDaemon } from './cluster.ts';

/** How many failure domains have OSDs. Infinite where the files set no bound. */
export interface Domains {
  readonly likely: number;
  /** No more can exist, whatever is not in these files. */
  readonly most: number;
  readonly field?: Field | undefined;
}

const DEVICE_FILTERS = ['useAllDevices', 'deviceFilter', 'devicePathFilter', 'volumeClaimTemplates'];
const UNBOUNDED: Domains = { likely: Infinity, most: Infinity };

/** `ceph` is undefined when the CephCluster is not in these files. */
export function failureDomainsOf(domain: string, ceph: Resource | undefined, cluster: Cluster): Domains {
  const { nodes, nodesComplete } = cluster.facts;
  const nodeCount = nodes.length || (cluster.isSingleNode ? 1 : Infinity);
  if (!ceph) return domain === 'host' ? { likely: nodeCount, most: Infinity } : UNBOUNDED;

  const storage = fieldOf(ceph, 'spec', 'storage');
  const [all, listed, sets] = [storage.at('useAllNodes'), storage.at('nodes'), storage.at('storageClassDeviceSets')];
  const onClaims = sum(sets.items().map((set) => set.at('count').number() ?? Infinity));
  const entries = all.value ? undefined : listed.items();
  // With no storage at all, OSDs are added in a later change.
  if ([all, listed, sets].some(({ isUnknown }) => isUnknown) || (entries?.length === 0 && onClaims === 0))
    return UNBOUNDED;
  const field = entries?.length ? listed : storage;
  if (domain === 'osd') {
    const most = onClaims + sum(entries?.map((entry) => devicesOn(entry, storage)) ?? [Infinity]);
    return { likely: most, most, field };
  }

  const names = entries?.map((entry) => entry.at('name').string());
  const count = (eligible: readonly Node[]) => {
    const hosts = eligible.filter((node) => !names || names.some((name) => mayBeCalled(node, name)));
    return domain === 'host'
      ? Math.min(nodes.length, hosts.length + onClaims)
      : bucketsOf(domain, onClaims > 0 ? nodes : hosts);
  };
  const { possible, likely } = nodesForDaemon(ceph, 'osd', cluster);
  const written = domain === 'host' ? onClaims + (names?.length ?? Infinity) : Infinity;
  const most = Math.min(written, nodesComplete ? count(possible) : Infinity);
  const seen = nodes.length > 0 ? count(likely) + (nodesComplete ? 0 : unlisted(names ?? [], nodes)) : nodeCount;
  return { likely: Math.min(most, seen), most, field };
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

function mayBeCalled(node: Node, name: string | undefined): boolean {
  return name === undefined || name === node.name || (valueOnNode(node, HOSTNAME) ?? name) === name;
}

/** A host that the CephCluster names exists even if the node list lacks it, unless its name is a typo. */
function unlisted(names: readonly (string | undefined)[], nodes: readonly Node[]): number {
  const known = nodes.flatMap(({ name }) => name ?? []);
  return names.filter((name) => name && !nodes.some((node) => mayBeCalled(node, name)) && !typoOf(name, known)).length;
}

function devicesOn(entry: Field, storage: Field): number {
  const devices = entry.items('devices');
  const isOpen = [storage, entry, ...devices].some(
    (holder) => DEVICE_FILTERS.some((key) => holder.at(key).value) || holder.at('config', 'osdsPerDevice').isSet,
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
