import { type Kind, ROLLING_KINDS, WORKLOAD_KINDS } from './objects.ts';

/** What is put on a cluster. */
export interface Input {
  readonly manifests: string;
  /** Applied first; `manifests` is then an update. */
  readonly before?: string | undefined;
  /** Plain valid objects, which need none of kubectl's parsing and go straight to the API server. */
  readonly isGenerated?: boolean;
}

/** One way in which the same files can meet a cluster. */
export interface Variant {
  readonly name: string;
  /** Pods prefer the node with this index, then the following ones. Otherwise they take the emptiest. */
  readonly packOn?: number;
  /** Replacement pods keep that preference. Otherwise they avoid the nodes in use. */
  readonly stays?: boolean;
  /** The objects of these kinds are created in reverse order. */
  readonly reverses?: readonly Kind[];
  /** Workloads get a head start on claims. */
  readonly hasLateClaims?: boolean;
  /** Each workload comes to rest before the next is created. */
  readonly isStaggered?: boolean;
  /** Workloads are restarted one after another instead of all at once. */
  readonly restartsInTurn?: boolean;
  /** Under Immediate binding the driver pays no heed to `allowedTopologies`. */
  readonly ignoresTopology?: boolean;
  readonly isServerSide?: boolean;
}

export interface Document {
  readonly kind: string | undefined;
  readonly text: string;
}

const CLAIM = 'PersistentVolumeClaim';

/** Splits without parsing, because how kubectl reads the text is part of what is observed. */
export function documentsOf(text: string): Document[] {
  return text.split(/^---\n/m).map((part) => ({ kind: /^kind: (\w+)/m.exec(part)?.[1], text: part }));
}

export function isOf(kinds: readonly string[]): (document: Document) => boolean {
  return ({ kind = '' }) => kinds.includes(kind);
}

export function inOrder(documents: readonly Document[], { reverses = [] }: Variant): Document[] {
  const groups = [WORKLOAD_KINDS, [CLAIM], ['StorageClass']].map((kinds) =>
    documents.filter(isOf(kinds)).filter(isOf(reverses)),
  );
  const stacks = groups.map((group) => [...group]);
  return documents.map((document) => stacks[groups.findIndex((group) => group.includes(document))]?.pop() ?? document);
}

function census({ manifests }: Input) {
  const documents = documentsOf(manifests);
  const count = (...kinds: Kind[]) => documents.filter(isOf(kinds)).length;
  const nodes = count('Node') || 2;
  return { count, nodes, canPlace: nodes > 1 && count(...WORKLOAD_KINDS) > 0 };
}

export function usualVariants(input: Input): Variant[] {
  if (input.before !== undefined) return [{ name: 'client-side' }, { name: 'server-side', isServerSide: true }];
  const { count, canPlace } = census(input);
  const variants: Variant[] = [{ name: 'spread' }];
  if (canPlace) variants.push({ name: 'pack', packOn: 0, stays: true });
  if (canPlace && count('Deployment') > 0) variants.push({ name: 'move', packOn: 0 });
  if (count(CLAIM) > 1 && count('PersistentVolume') > 0) variants.push({ name: 'reversed', reverses: [CLAIM] });
  return variants;
}

/** Every node as the favourite, and with each of them every other difference that could matter to this input. */
export function furtherVariants(input: Input): Variant[] {
  if (!input.isGenerated) return [];
  const { count, nodes, canPlace } = census(input);
  const favourites = Array.from({ length: canPlace ? nodes : 0 }, (_, packOn) => packOn);
  const packed = favourites.map((packOn) => ({ name: `pack-${packOn}`, packOn, stays: true }));
  const moved = count(...ROLLING_KINDS) > 0 ? favourites.map((packOn) => ({ name: `move-${packOn}`, packOn })) : [];
  const spread = { name: 'spread' };
  const altered = (matters: boolean, suffix: string, change: Omit<Variant, 'name'>, bases = [spread, ...packed]) =>
    matters ? bases.map((base) => ({ ...base, ...change, name: `${base.name}-${suffix}` })) : [];
  const workloads = count(...WORKLOAD_KINDS);
  const hasOrder = count('StorageClass') > 1 || count(CLAIM) > 1 || workloads > 1;
  const mayRace = count(CLAIM) > 0 && count('PersistentVolume') > 0 && workloads > 0;
  return [
    ...packed.slice(1),
    ...moved.slice(count('Deployment') > 0 ? 1 : 0),
    ...altered(input.manifests.includes('allowedTopologies'), 'no-topology', { ignoresTopology: true }),
    ...altered(hasOrder, 'backwards', { reverses: ['StorageClass', CLAIM, ...WORKLOAD_KINDS] }),
    ...altered(count(...ROLLING_KINDS) > 1, 'in-turn', { restartsInTurn: true }, [spread, ...moved]),
    ...altered(mayRace, 'late-claims', { hasLateClaims: true }),
    ...altered(workloads > 1, 'staggered', { isStaggered: true }),
    ...altered(workloads > 1, 'staggered-backwards', { isStaggered: true, reverses: WORKLOAD_KINDS }),
  ];
}
