import { concurrentUsers, defineRule, isRefused, refusalsOf, useOfClaim } from '../../src/lint/engine/api.ts';
import { usersOf } from '../common/chain.ts';
import { flawOf, symptomsOf } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'Several pods use a volume that its driver mounts for one pod at a time, even on one node',
  symptoms: symptomsOf('second-mount'),
  check({ cluster, reportFlaw }) {
    for (const claim of cluster.claims) {
      // Only a class says whether the volume is shared.
      if (claim.binding.state !== 'dynamic' || claim.form !== 'object') continue;
      const users = concurrentUsers(claim);
      const rolling = claim.uses.find(({ workload }) => workload.rollout.keepsOldPods && workload.replicas.max !== 0);
      const [first = rolling?.workload] = users;
      if (!first || claim.accessModes?.includes('ReadWriteOncePod')) continue;
      const [refused] = refusalsOf(useOfClaim(claim, cluster), cluster, 'second-mount');
      if (!refused || isRefused(claim, cluster)) continue;
      const lasting = users
        .filter(({ finishes }) => !finishes)
        .reduce((sum, { replicas }) => sum + (replicas.min ?? 1), 0);
      const victim = users.length > 0 ? 'a second pod' : `the new pod of each rollout of ${first.title}`;
      const help = `Use a StorageClass that shares its volumes, or ${users.length > 0 ? 'give each pod a PVC of its own' : 'the strategy Recreate'}.`;
      const flaw = { ...flawOf(refused, claim.classField, help), label: 'not shared' };
      reportFlaw(`${victim} will not mount ${claim.title}`, flaw, {
        assumptions: [lasting < 2 && 'it runs while the first one does'],
        related: [
          { at: claim.binding.storageClass.field?.at('parameters'), label: 'the StorageClass' },
          ...usersOf(claim),
        ],
      });
    }
  },
});
