import { defineRule, listOf, plural } from '../../src/lint/engine/api.ts';
import { usersOf } from '../common/chain.ts';
import { isCommonClassName, PENDING_SYMPTOMS, pendingEvent } from '../common/pending.ts';

export default defineRule({
  severity: 'error',
  summary: 'More PVCs want some PVs than there are of them',
  symptoms: [...PENDING_SYMPTOMS, 'volume "*" already bound to a different claim.'],
  check({ cluster, report, unchecked }) {
    for (const claim of cluster.claims) {
      const { binding, count } = claim;
      if (binding.state !== 'pending' || binding.cause.type !== 'outnumbered') continue;
      if (!binding.isCertain && claim.storageClass.state === 'unseen' && isCommonClassName(claim.className ?? '')) {
        unchecked(`StorageClass ${claim.className} is defined outside these files`, claim.classField);
        continue;
      }
      const { volumes, rivals } = binding.cause;
      const subject = count > 1 ? `some of the ${count} PVCs from ${claim.title}` : claim.title;
      const [first] = volumes;
      const supply = volumes.length === 1 ? `only PV ${first?.name} fits` : `only ${plural(volumes.length, 'PV')} fit`;
      const demand =
        rivals.length > 0
          ? `, and ${listOf(rivals.map(({ title }) => title))} ${rivals.length > 1 ? 'need' : 'needs'} one too`
          : '';
      const replicas = count > 1 ? claim.uses[0]?.workload.replicas.minField : undefined;
      report({
        at: replicas ?? (claim.spec.volumeName ? claim.field.at('spec', 'volumeName') : claim.field),
        assumptions: [!binding.isCertain && { unless: 'the cluster has other PVs' }],
        label: count > 1 ? `needs ${count} PVs` : 'needs a PV of its own',
        message: `${subject} will stay Pending: ${supply}${demand}`,
        symptom: pendingEvent(claim),
        help: 'A PV binds to one PVC, however large it is. Add a PV for each PVC, or let the pods share one PVC.',
        related: [
          ...volumes.slice(0, 3).map(({ field }) => ({ at: field, label: 'fits, but binds only one PVC' })),
          ...rivals.slice(0, 3).map(({ field }) => ({ at: field, label: 'competes for it' })),
          ...usersOf(claim),
        ],
      });
    }
  },
});
