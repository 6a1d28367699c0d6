import {
  type Cluster,
  claimsOn,
  classesOfDriver,
  defineRule,
  type Field,
  isGenerated,
  isOn,
  listIn,
  longhornIn,
  type Node,
  plural,
  replicaHostsIn,
  taggedNodesIn,
} from '../../src/lint/engine/api.ts';
import { assumedShortage, UNUSED_CLASS } from '../common/assumptions.ts';
import { claimsOfClass } from '../common/chain.ts';
import { describeNodes, leftOut } from '../common/nodes/placement.ts';

const DEFAULT_REPLICAS = 3;

export default defineRule({
  severity: 'error',
  summary: 'A Longhorn StorageClass has more replicas than nodes that can hold one',
  symptoms: ['volume * is not ready for workloads', 'replica scheduling failed'],
  check({ cluster, report }) {
    const hasList = cluster.facts.nodes.length > 0;
    if (!hasList && !cluster.isSingleNode) return;
    for (const storageClass of classesOfDriver(cluster, 'longhorn')) {
      const { field, name } = storageClass;
      if (!field) continue;
      const { setting, hasDefaults, field: installation } = longhornIn(cluster);
      const [parameters, hosts] = [field.at('parameters'), replicaHostsIn(cluster)];
      const written = parameters.at('numberOfReplicas');
      const at = written.mayBeSet ? written : (setting('defaultReplicaCount') ?? written);
      const count = at.isSet || !hasDefaults ? Number(at.value) : DEFAULT_REPLICAS;
      const needed = sharesNodes(parameters, cluster) ? 1 : count;
      const nodes = withTags(hosts.likely, parameters, cluster);
      const available = hasList ? nodes.length : 1;
      if (available > 0 && !(available < needed)) continue;

      const strict = setting('allowVolumeCreationWithDegradedAvailability');
      const isStuck = available === 0 || isOn(strict) === false;
      const isUsed = claimsOn(storageClass, cluster).length > 0;
      // A chart brings its class along whether or not it is wanted.
      if (!isUsed && isGenerated(field.resource) && !isStuck) continue;
      const demand = available === 0 ? '' : `it asks for ${plural(count, 'replica')}, and `;
      const stuck = {
        assumptions: [!isUsed && UNUSED_CLASS, ...assumedShortage(hosts, available === 0 ? 1 : needed, cluster)],
        symptom: 'volume pvc-… is not ready for workloads',
      };
      report({
        at,
        ...(isStuck ? stuck : { severity: 'warning' }),
        message: `the volumes of StorageClass ${name} will ${isStuck ? 'never attach' : 'stay degraded'}: ${demand}${hasList ? describeNodes(nodes) : 'only one node'} can hold a replica`,
        help:
          hosts.diskSetting && available === 0
            ? 'Label the storage nodes node.longhorn.io/create-default-disk=true.'
            : `Let Longhorn use more nodes${available > 0 ? `, or set ${isGenerated(field.resource) ? 'persistence.defaultClassReplicaCount' : 'numberOfReplicas'} to ${available}` : ''}.`,
        related: [
          isOn(strict) === false ? { at: strict, label: 'a degraded volume is not allowed to start' } : undefined,
          { at: hosts.diskSetting, label: 'only labelled nodes get a disk' },
          { at: isStuck && !isGenerated(field.resource) && installation, label: "Longhorn's installation" },
          { at: at !== written && field, label: 'the StorageClass' },
          leftOut(nodes, cluster),
          ...claimsOfClass(storageClass, cluster),
        ],
      });
    }
  },
});

/** True also when that is unresolved. */
function sharesNodes(parameters: Field, cluster: Cluster): boolean {
  const own = parameters.at('replicaSoftAntiAffinity');
  if (own.isUnknown || own.value === 'enabled' || own.value === 'disabled') return own.value !== 'disabled';
  const global = longhornIn(cluster).setting('replicaSoftAntiAffinity');
  return global !== undefined && isOn(global) !== false;
}

/** A tag that no node has is another rule's finding, and narrows nothing here. */
function withTags(nodes: readonly Node[], parameters: Field, cluster: Cluster): readonly Node[] {
  const [ofNode, ofDisk] = [listIn(parameters.at('nodeSelector')), listIn(parameters.at('diskSelector'))];
  const tagged = new Map(taggedNodesIn(cluster).map((each) => [each.name, each]));
  const fitting = nodes.filter(({ name }) => {
    const tags = tagged.get(name ?? '');
    if (!tags || tags.isUnknown) return true;
    const hasDisk = ofDisk.length === 0 || tags.diskTags.some((disk) => ofDisk.every((tag) => disk.includes(tag)));
    return hasDisk && ofNode.every((tag) => tags.nodeTags.includes(tag));
  });
  return fitting.length > 0 ? fitting : nodes;
}
