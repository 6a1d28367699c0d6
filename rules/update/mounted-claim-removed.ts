import { claimsOf, defineRule, fieldOf, reclaimOf } from '../../src/lint/engine/api.ts';
import { claimSubject } from '../common/chain.ts';
import { prunedObjects, remainingUsersOf } from '../common/update/removals.ts';

export default defineRule({
  severity: 'error',
  summary: 'A PVC is removed or renamed while a pod still mounts it',
  symptoms: ['persistentvolumeclaim "*" is being deleted'],
  check(context) {
    const { cluster, change, report } = context;
    for (const { resource, fate } of prunedObjects(context, '', 'PersistentVolumeClaim')) {
      const [user, ...others] = remainingUsersOf(resource, cluster);
      const [claim] = change ? claimsOf(resource, change.before) : [];
      if (!user || !claim) continue;
      const loss =
        reclaimOf(claim, cluster).policy === 'Delete' ? ', and its data is deleted when the last pod ends' : '';
      report({
        at: user.reference,
        subject: claimSubject(user.workload.namespace, resource.name),
        label: 'still mounted here',
        assumptions: [fate.condition],
        transition: { from: `PVC ${resource.name}`, to: 'removed', effect: 'deleted' },
        message: `${user.workload.title} will not start again: this change removes its PVC ${resource.name}${loss}`,
        symptom: `persistentvolumeclaim "${resource.name}" is being deleted`,
        help: `Restore the PVC, or remove the volume from the pod too. To hand the PVC to another tool, first deploy it with the annotation ${fate.mark}.`,
        related: [
          { at: fieldOf(resource), label: 'removed by this change' },
          ...others.slice(0, 3).map((other) => ({ at: other.reference, label: 'mounted here too' })),
        ],
      });
    }
  },
});
