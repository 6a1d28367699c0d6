import { defineRule, stemOfEphemeral } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: "A PVC already has the name that a Pod's ephemeral volume needs",
  symptoms: ['ephemeral volume *: PVC * was not created for pod * (pod is not owner)'],
  check({ cluster, report }) {
    for (const claim of cluster.claims) {
      const [volume] = claim.uses;
      // The pods of a controller get random names, and so do their PVCs.
      if (claim.form !== 'ephemeral' || volume?.workload.kind !== 'Pod') continue;
      const name = stemOfEphemeral(claim);
      const taken = cluster.findClaim(name, claim.namespace).value;
      if (taken?.form !== 'object' || taken.field.at('metadata', 'ownerReferences').isSet) continue;
      const { namespace = 'default' } = claim;
      report({
        at: volume.field.at('name'),
        label: `needs a PVC named ${name}`,
        message: `${volume.workload.title} will stay Pending: its ephemeral volume ${volume.name} needs a PVC of its own named ${name}, and that name is taken`,
        symptom: `ephemeral volume ${volume.name}: PVC ${namespace}/${name} was not created for pod ${namespace}/${volume.workload.name} (pod is not owner)`,
        help: `Rename the volume or the PVC. To use that PVC, mount it with persistentVolumeClaim: { claimName: ${name} }.`,
        related: [{ at: taken.field.at('metadata', 'name'), label: 'has that name' }],
      });
    }
  },
});
