import { defineRule, STORAGE_GROUP } from '../../src/lint/engine/api.ts';
import { existingRemovals } from '../common/update/removals.ts';

export default defineRule({
  severity: 'error',
  summary: 'A StorageClass is removed or renamed while PVCs still name it',
  symptoms: ['storageclass.storage.k8s.io "*" not found'],
  check({ cluster, change, report }) {
    for (const { resource, hiddenBy } of existingRemovals(change, STORAGE_GROUP, 'StorageClass')) {
      const { name } = resource;
      const fate = change?.fateOf(resource);
      if (!change || fate?.outcome !== 'deleted' || cluster.findClass(name).state === 'found') continue;
      // A claim on a PV of these files needs only the name of its class.
      const users = cluster.claims.filter(({ className, binding }) => className === name && binding.state !== 'static');
      const [first] = users;
      if (!first || (hiddenBy && change.breaksInput())) continue;
      const isByHand =
        !resource.appliedBy && users.some(({ field: { resource: user } }) => (user.owner ?? user).appliedBy);
      report({
        at: change.removalOf(resource),
        label: 'removed by this change',
        message: `${first.title} can no longer grow or be created anew: this change removes its StorageClass ${name}`,
        symptom: `storageclass.storage.k8s.io "${name}" not found`,
        assumptions: [
          fate.condition,
          isByHand && 'someone deletes it: no tool of these files applies it',
          hiddenBy && `it has not moved to what this change adds: ${hiddenBy}`,
        ],
        transition: { from: `StorageClass ${name}`, to: 'removed' },
        help: 'Keep the StorageClass until no PVC names it. If something else now creates it, declare it under existingClasses in .kvlint.yaml.',
        related: users.slice(0, 3).map(({ classField }) => ({ at: classField, label: 'still named here' })),
      });
    }
  },
});
