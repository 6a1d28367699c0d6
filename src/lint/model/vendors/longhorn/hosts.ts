import type { Taint } from 'kubernetes-types/core/v1.js';
import type { Field } from '../../../core/field.ts';
import { UNSCHEDULABLE } from '../../../core/labels.ts';
import type { Node } from '../../../platform/facts.ts';
import { memoize } from '../../../util/collections.ts';
import { type Eligible, eligibleAmong } from '../../nodes/node-set.ts';
import { labelOf } from '../../nodes/requirements.ts';
import type { Cluster } from '../../types.ts';
import { isOn, LONGHORN, longhornIn } from './installation.ts';

export interface ReplicaHosts extends Eligible {
  /** The setting that leaves some nodes without a disk. */
  readonly diskSetting: Field | undefined;
}

/** The nodes that can hold a replica: they run the manager, take new replicas and have a disk. */
export const replicaHostsIn = memoize((cluster: Cluster): ReplicaHosts => {
  const { setting, managersAmong, hasDefaults } = longhornIn(cluster);
  // The pods that run replicas take their tolerations from a setting, such as `key=value:NoSchedule; other:NoExecute`.
  const tolerations = setting('taintToleration');
  const tolerated = (tolerations?.string() ?? '')
    .split(';')
    .filter((entry) => entry.includes(':'))
    .map((entry) => entry.split(/[=:]/)[0]?.trim());
  const isTolerated = ({ key, effect }: Taint) =>
    (tolerations ? tolerations.isUnknown : !hasDefaults) ||
    effect === 'PreferNoSchedule' ||
    key.startsWith('node.kubernetes.io/') ||
    tolerated.includes(key) ||
    tolerated.includes('');
  const labelled = setting('createDefaultDiskLabeledNodes');
  const diskSetting = isOn(labelled) ? labelled : undefined;
  const skipsCordoned = isOn(setting('disableSchedulingOnCordonedNode')) ?? true;
  const ownObjectOf = ({ name }: Node) => (name === undefined ? undefined : cluster.object(LONGHORN, 'Node', name));
  const takesReplicas = (node: Node) =>
    node.taints.every(isTolerated) &&
    ownObjectOf(node)?.at('spec', 'allowScheduling').value !== false &&
    !(skipsCordoned && node.taints.some(({ key }) => key === UNSCHEDULABLE));
  const hasDisk = (node: Node) =>
    !diskSetting ||
    Boolean(ownObjectOf(node)?.entries('spec', 'disks').length) ||
    /^(?:true|config)$/i.test(labelOf(node.labels, 'node.longhorn.io/create-default-disk') ?? '');
  const { possible, likely, isGuess } = eligibleAmong(cluster.facts.nodes, managersAmong);
  return {
    possible: possible.filter((node) => takesReplicas(node) && (hasDisk(node) || !node.labelsComplete)),
    likely: likely.filter((node) => takesReplicas(node) && hasDisk(node)),
    isGuess,
    diskSetting,
  };
});
