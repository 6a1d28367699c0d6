import type { Assumptions } from '../core/diagnostic.ts';
import { bareNode, type Kubelet, type Node } from '../platform/facts.ts';
import { memoize, unique } from '../util/collections.ts';
import { listOf } from '../util/words.ts';
import type { NodePath } from './node-paths.ts';
import { podNodes } from './nodes/constraints.ts';
import { eligibleAmong, everywhere, hostsIn, narrow } from './nodes/node-set.ts';
import type { Cluster, Workload } from './types.ts';

export interface Affected {
  readonly kubelets: readonly [Kubelet, ...Kubelet[]];
  /** What it takes for the path to meet them as the files describe them. */
  readonly assumptions: Assumptions;
  /** For messages: ` on birch`, or nothing when no configuration is in the files. */
  readonly where: string;
}

const nodesIn = memoize(({ facts }: Cluster) => unique(facts.kubelets?.map(({ node }) => node) ?? []));

/** The kubelets that could hold the path and fail a test. `unknown` when that depends on something outside the files. */
export function affectedBy(
  nodePath: NodePath,
  cluster: Cluster,
  fails: (kubelet: Kubelet) => boolean | undefined,
): Affected | 'unknown' | undefined {
  const { holders, isGuess } = holdersOf(nodePath, cluster);
  const answers = holders.map(fails);
  const [first, ...others] = holders.filter((_, index) => answers[index]);
  if (!first) return answers.includes(undefined) ? 'unknown' : undefined;
  const kubelets = [first, ...others] as const;
  const isEverywhere = kubelets.length === holders.length;
  // It is meant for some of these nodes, and the files do not say which.
  if (!isEverywhere && isGuess) return 'unknown';
  const isUnavoidable = isEverywhere || nodePath.uses.some(({ workload }) => workload.kind === 'DaemonSet');
  const titles = unique(kubelets.map(({ node }) => node.title).filter(Boolean));
  return {
    kubelets,
    assumptions: [
      kubelets.some(({ isComplete }) => !isComplete) && { unless: 'node configuration outside these files mounts it' },
      nodePath.isAssumed && "the provisioner's default path is in use",
      nodePath.form === 'provisioner' &&
        nodePath.claims.length === 0 &&
        'a PVC outside these files uses the StorageClass',
      !isUnavoidable && 'a pod lands there',
    ],
    where: titles.length > 0 ? ` on ${listOf(titles)}` : '',
  };
}

function holdersOf({ constraint, uses, field }: NodePath, cluster: Cluster): { holders: Kubelet[]; isGuess: boolean } {
  const [all, nodes] = [cluster.facts.kubelets ?? [], nodesIn(cluster)];
  const nodesFor = (workload: Workload | undefined, among: readonly Node[]) =>
    workload ? podNodes(among, workload.podField, workload.kind === 'DaemonSet') : everywhere(among);
  const allowed = (workload?: Workload) =>
    eligibleAmong(nodes, (among) => narrow(nodesFor(workload, among), constraint));
  const ofPods = nodes.length > 0 ? uses.map(({ workload }) => allowed(workload)) : [];
  const anywhere = allowed();
  const untainted = anywhere.likely.filter(({ taints }) => taints.length === 0);
  const isPinned = constraint !== undefined && (constraint.isUnknown || hostsIn(constraint.terms)?.length === 1);
  const pinned = isPinned && !anywhere.isGuess ? anywhere.likely : [];
  const withoutPods = uses.length > 0 ? [] : isPinned || untainted.length === 0 ? anywhere.likely : untainted;
  const chosen = new Set(
    [ofPods.flatMap(({ likely }) => likely), pinned, withoutPods].find(({ length }) => length > 0),
  );
  const holders = all.filter(({ node }) => chosen.has(node));
  if (holders.length > 0 || (nodes.length > 0 && cluster.facts.nodes.length > 0)) {
    const isOneOfMany = holders.length > chosen.size || (isPinned && holders.length > 1);
    const isUnresolved = uses.some(({ workload }) => workload.ownNodes.constraints.some(({ isUnknown }) => isUnknown));
    return { holders, isGuess: isOneOfMany || isUnresolved || [anywhere, ...ofPods].some(({ isGuess }) => isGuess) };
  }
  const node = bareNode('', field);
  const { version, refusesMounts } = all[0] ?? {};
  const unseen = { node, isRole: true, version, refusesMounts, mounts: [], disks: [], isComplete: false };
  return { holders: [unseen], isGuess: false };
}
