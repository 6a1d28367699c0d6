import { defineRule, fieldOf, identityOf, isUnresolved } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A Helm release creates a PVC that a manifest or another release also defines',
  symptoms: [
    'PersistentVolumeClaim "*" in namespace "*" exists and cannot be imported into the current release: invalid ownership metadata',
  ],
  check({ cluster, report }) {
    const claims = new Map(cluster.claims.map(({ field }) => [identityOf(field.resource), field]));
    for (const release of cluster.releases) {
      for (const created of release.claims) {
        const { name, namespace } = created;
        const other = claims.get(identityOf(created));
        const rival = other?.resource.release;
        const isRival =
          rival && rival.name !== release.name && !release.isUninstalled && !isUnresolved(`${namespace}/${name}`);
        if (!other || !(other.resource.source === 'written' || isRival)) continue;
        // Such a manifest prepares the PVC for Helm to adopt.
        if (other.annotation('meta.helm.sh/release-name').isSet) continue;
        report({
          at: fieldOf(created),
          label: `creates PVC ${name}`,
          message: `release ${release.name} may fail to install, or delete the data of PVC ${name} when it is removed: ${rival ? `release ${rival.name} creates` : 'a manifest defines'} that PVC too`,
          symptom: `PersistentVolumeClaim "${name}" in namespace "${namespace ?? 'default'}" exists and cannot be imported into the current release: invalid ownership metadata`,
          help: `Have the chart mount the PVC that is there, usually with existingClaim: ${name}. For a second volume, give it another name.`,
          related: [{ at: other, label: 'the same PVC' }],
        });
      }
    }
  },
});
