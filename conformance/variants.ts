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

/** Every node as the favourite, and classes, claims and workloads all in reverse. */
export function furtherVariants(input: Input): Variant[] {
  if (!input.isGenerated) return [];
  const { count, nodes, canPlace } = census(input);
  const placements: Variant[] = Array.from({ length: canPlace ? nodes : 0 }, (_, packOn) => [
    { name: `pack-${packOn}`, packOn, stays: true },
    ...(count(...ROLLING_KINDS) > 0 ? [{ name: `move-${packOn}`, packOn }] : []),
  ]).flat();
  const reverses: Kind[] = ['StorageClass', CLAIM, ...WORKLOAD_KINDS];
  const hasOrder = count('StorageClass') > 1 || count(CLAIM) > 1 || count(...WORKLOAD_KINDS) > 1;
  const backwards = [{ name: 'spread' }, ...placements.filter(({ stays }) => stays)].map((variant) => ({
    ...variant,
    name: `${variant.name}-backwards`,
    reverses,
  }));
  const isUsual = ({ name }: Variant) => name === 'pack-0' || (name === 'move-0' && count('Deployment') > 0);
  return [...placements.filter((variant) => !isUsual(variant)), ...(hasOrder ? backwards : [])];
}
