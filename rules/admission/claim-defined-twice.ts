import { defineRule, fieldOf, identityOf, type Resource } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A Helm release creates a PVC that a manifest also defines',
  symptoms: [
    'PersistentVolumeClaim "*" in namespace "*" exists and cannot be imported into the current release: invalid ownership metadata',
  ],
  check({ cluster, report }) {
    for (const release of cluster.releases) {
      for (const created of release.claims) {
        const { name, namespace } = created;
        const isSame = (other: Resource) => other.source === 'written' && identityOf(other) === identityOf(created);
        const written = cluster.claims.find(({ field }) => isSame(field.resource))?.field;
        // Such a manifest prepares the PVC for Helm to adopt.
        if (!written || written.annotation('meta.helm.sh/release-name').isSet) continue;
        report({
          at: fieldOf(created),
          label: `creates PVC ${name}`,
          message: `release ${release.name} may fail to install, or delete the data of PVC ${name} when it is removed: a manifest defines that PVC too`,
          symptom: `PersistentVolumeClaim "${name}" in namespace "${namespace ?? 'default'}" exists and cannot be imported into the current release: invalid ownership metadata`,
          help: `Have the chart mount the PVC that is there, usually with existingClaim: ${name}. For a second volume, give it another name.`,
          related: [{ at: written, label: 'the same PVC' }],
        });
      }
    }
  },
});
