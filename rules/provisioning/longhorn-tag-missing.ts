import {
  classesOfDriver,
  defineRule,
  listIn,
  listOf,
  nearMiss,
  taggedNodesIn,
  unique,
} from '../../src/lint/engine/api.ts';
import { claimsOfClass } from '../common/chain.ts';

export default defineRule({
  severity: 'error',
  summary: 'A Longhorn StorageClass selects a disk or node tag that no node has',
  symptoms: ['specified disk tag * does not exist', 'specified node tag * does not exist'],
  check({ cluster, report, unchecked }) {
    for (const storageClass of classesOfDriver(cluster, 'longhorn')) {
      for (const kind of ['disk', 'node']) {
        const at = storageClass.field?.at('parameters', `${kind}Selector`);
        if (!at?.isSet) continue;
        const nodes = taggedNodesIn(cluster);
        const known = unique(nodes.flatMap(({ diskTags, nodeTags }) => (kind === 'disk' ? diskTags.flat() : nodeTags)));
        const missing = listIn(at).find((tag) => !known.includes(tag));
        if (missing === undefined) continue;
        const isWhole = nodes.every(({ field }) => field.resource.group !== '');
        // Tags are often set by hand, so only files that hold tags of this kind, or Longhorn's own nodes, speak for them.
        if (nodes.length === 0 || nodes.some(({ isUnknown }) => isUnknown) || (known.length === 0 && !isWhole)) {
          unchecked("Longhorn's node and disk tags are not in these files", at);
          continue;
        }
        const meant = nearMiss(missing, known);
        const { nodesComplete, nodes: all } = cluster.facts;
        report({
          at,
          assumptions: [!(nodesComplete && isWhole && nodes.length >= all.length) && { unless: 'it is set elsewhere' }],
          message: `the PVCs of StorageClass ${storageClass.name} will stay Pending: no ${kind} in these files has the tag ${missing}`,
          symptom: `specified ${kind} tag ${missing} does not exist`,
          help: meant
            ? `Did you mean ${meant}?`
            : `Tag a ${kind} ${missing}${known.length > 0 ? `, or select ${listOf(known, 'or')}` : ''}.`,
          related: [{ at: nodes[0]?.field, label: 'tags are set here' }, ...claimsOfClass(storageClass, cluster)],
        });
      }
    }
  },
});
