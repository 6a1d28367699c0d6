import { concurrentUsers, defineRule, isRefused, refusalsOf, useOfClaim } from '../../src/lint/engine/api.ts';
import { usersOf } from '../common/chain.ts';
import { accessModeAt, flawOf } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'warning',
  summary: 'The driver grants a mode for several nodes, but cannot serve them',
  symptoms: ['Invalid volume: volume * status must be available', 'rbd image * is still being used'],
  check({ cluster, reportFlaw }) {
    if (cluster.isSingleNode) return;
    for (const claim of cluster.claims) {
      if (concurrentUsers(claim).every(({ placement }) => placement.isOneNode !== false)) continue;
      const [refused] = refusalsOf(useOfClaim(claim, cluster), cluster, 'second-node');
      if (!refused || isRefused(claim, cluster)) continue;
      const help = 'Use a StorageClass of file storage, or give each pod a PVC of its own.';
      reportFlaw(`pods on a second node cannot safely use ${claim.title}`, {
        ...flawOf(refused, accessModeAt(claim, refused.accessMode), help),
        label: 'granted, but not shared',
        related: [{ at: claim.storageClass.value?.field?.at('provisioner'), label: 'the driver' }, ...usersOf(claim)],
      });
    }
  },
});
