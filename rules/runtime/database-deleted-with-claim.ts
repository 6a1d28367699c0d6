import { applicationsIn, claimOf, defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'info',
  summary: "A database's volume is deleted together with its PVC",
  check({ cluster, report }) {
    for (const { product, workload, mount } of applicationsIn(cluster)) {
      const claim = claimOf(mount);
      if (product.role !== 'database' || !claim || claim.form === 'ephemeral') continue;
      const storageClass = claim.binding.state === 'dynamic' ? claim.binding.storageClass : undefined;
      const policy = claim.volume?.field.at('spec', 'persistentVolumeReclaimPolicy');
      if ((policy?.value ?? storageClass?.reclaimPolicy) !== 'Delete') continue;
      report({
        at: claim.classField,
        label: 'reclaim policy Delete',
        message: `deleting or pruning ${claim.title} will destroy the ${product.title} data of ${workload.title}: its reclaim policy is Delete`,
        help: 'Use a StorageClass with reclaimPolicy: Retain, and patch persistentVolumeReclaimPolicy on volumes that exist already.',
        related: [{ at: policy ?? storageClass?.field?.at('reclaimPolicy'), label: 'Delete' }],
      });
    }
  },
});
