import { CLAIM_SIZE, compareQuantities, defineRule, keepsLiveValue, parseQuantity } from '../../src/lint/engine/api.ts';
import { claimUpdates, refusedUpdate } from '../common/update/updates.ts';

export default defineRule({
  severity: 'error',
  summary: 'A PVC requests less than it did',
  symptoms: [
    'spec.resources.requests.storage: Forbidden: field can not be less than previous value',
    'spec.resources.requests.storage: Forbidden: field can not be less than status.capacity',
  ],
  check(context) {
    for (const { was, claim, old, now, isLive } of claimUpdates(context)) {
      const difference = { old: old.at(...CLAIM_SIZE), now: now.at(...CLAIM_SIZE) };
      if (keepsLiveValue(difference.now)) continue;
      if (!was.size || !claim.size) {
        if (difference.old.value === difference.now.value) continue;
        context.unchecked('the size of a PVC may have changed, but its value is not known', difference.now);
        continue;
      }
      if (compareQuantities(claim.size, was.size) >= 0) continue;
      // An expansion that failed may be taken back, to anything above what the volume really has.
      const capacity = isLive ? parseQuantity(old.at('status', 'capacity', 'storage').value) : undefined;
      if (capacity && compareQuantities(claim.size, capacity) > 0) continue;
      const looksTheSame = was.size.text === `${claim.size.text}i`;
      context.report(
        refusedUpdate(difference, {
          cause: `a PVC cannot shrink from ${was.size.text} to ${claim.size.text}${looksTheSame ? ', which is less' : ''}`,
          error: 'spec.resources.requests.storage: Forbidden: field can not be less than status.capacity',
          help: `Keep ${was.size.text}. To use less, create a smaller PVC under a new name, stop the workload, copy the data and mount the new PVC.`,
        }),
      );
    }
  },
});
