import { defineRule, listOf, neverStalls } from '../../src/lint/engine/api.ts';
import { PENDING_SYMPTOMS, pendingEvent } from '../common/pending.ts';

export default defineRule({
  severity: 'warning',
  summary: 'One PVC can take the only PV that another can use',
  symptoms: [...PENDING_SYMPTOMS, 'volume "*" already bound to a different claim.'],
  check({ cluster, report }) {
    for (const claim of cluster.claims) {
      const { binding } = claim;
      if (binding.state !== 'static' || !binding.starvedBy) continue;
      // A PVC that names no StorageClass most likely gets a default from outside these files.
      const rivals = binding.starvedBy.filter(({ className }) => className !== undefined || !claim.classField.isSet);
      const volume = binding.volumes.at(-1);
      if (!volume || rivals.length === 0) continue;
      // With too few volumes for all, the shortage is the fault and the order only picks who suffers.
      if (rivals.some((rival) => rival.binding.state === 'pending') || neverStalls(claim, cluster)) continue;
      report({
        at: claim.spec.volumeName ? claim.field.at('spec', 'volumeName') : claim.field,
        label: 'may find its PV taken',
        message: `${claim.title} stays Pending if ${listOf(
          rivals.map(({ title }) => title),
          'or',
        )} is bound first and takes PV ${volume.name}`,
        symptom: pendingEvent(claim),
        help: `Reserve the PV with a claimRef that gives the PVC's name and namespace. Neither volumeName nor a selector keeps other PVCs away.`,
        related: [
          { at: volume.field, label: 'not reserved' },
          ...rivals.slice(0, 3).map(({ field }) => ({ at: field, label: 'may take it' })),
        ],
      });
    }
  },
});
