import { defineRule, SNAPSHOT_GROUP, setTo } from '../../src/lint/engine/api.ts';
import { isDroppedDataSource } from '../common/validation/claims.ts';
import { isFilled } from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'warning',
  summary: "The API server silently drops a PVC's data source, so the volume comes up empty",
  check({ cluster, report }) {
    for (const claim of cluster.claims) {
      const { dataSource, dataSourceRef } = claim.spec;
      if (!dataSource && !dataSourceRef) continue;
      const spec = claim.field.at('spec');
      const consequence = `${claim.title} will come up empty`;
      const namespace = spec.at('dataSourceRef', 'namespace');
      if (isFilled(namespace) && !dataSource) {
        report({
          at: namespace,
          message: `${consequence}: the API server drops a source that names a namespace`,
          assumptions: [{ unless: 'the alpha gate CrossNamespaceVolumeDataSource is on' }],
          help: "Put the source in the PVC's namespace and remove this field, or enable the gate and add a ReferenceGrant.",
        });
      }
      // A template is validated before anything is dropped, so there a source without a group is refused instead.
      if (!isDroppedDataSource(spec) || (claim.form !== 'object' && !dataSource?.apiGroup)) continue;
      const at = spec.at('dataSource');
      const group = at.at('apiGroup');
      const isSnapshot = dataSource?.kind === 'VolumeSnapshot';
      report({
        at,
        label: 'dropped without a word',
        message: `${consequence}: the API server drops a dataSource that is neither a PVC nor a VolumeSnapshot of ${SNAPSHOT_GROUP}`,
        help: isSnapshot
          ? `Set apiGroup: ${SNAPSHOT_GROUP}.`
          : 'For a clone, write kind: PersistentVolumeClaim with no apiGroup. For a volume populator, use dataSourceRef.',
        // The spec of a claim that already exists cannot change.
        fix: isSnapshot ? setTo(group, SNAPSHOT_GROUP, 'unsafe') : undefined,
      });
    }
  },
});
