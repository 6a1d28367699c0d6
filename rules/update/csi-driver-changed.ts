import { defineRule, isAtLeast, STORAGE_GROUP } from '../../src/lint/engine/api.ts';
import { differences } from '../common/update/differences.ts';
import { reportFirst, updatesOf } from '../common/update/updates.ts';

const FIXED = ['attachRequired', 'volumeLifecycleModes'];
const FIXED_BEFORE_1_29 = ['podInfoOnMount', 'fsGroupPolicy'];

export default defineRule({
  severity: 'error',
  summary: 'An immutable field of a CSIDriver changes',
  symptoms: ['The CSIDriver * is invalid: spec.*: Invalid value: *: field is immutable'],
  check(context) {
    const isOld = isAtLeast(context.cluster.facts.kubernetesVersion, '1.29') === false;
    const keys = isOld ? [...FIXED, ...FIXED_BEFORE_1_29] : FIXED;
    for (const { old, now, isLive } of updatesOf(context, STORAGE_GROUP, 'CSIDriver')) {
      const found = keys.flatMap((key) => differences(old.at('spec', key), now.at('spec', key), isLive));
      reportFirst(context, found, ({ now: { path, value } }) => ({
        // The misspelling is the server's.
        error: `spec.${path[1] === 'attachRequired' ? 'attachedRequired' : path[1]}: Invalid value: ${JSON.stringify(value ?? null)}: field is immutable`,
        help: `Run kubectl delete csidriver ${now.resource.name} just before applying. Mounted volumes are not affected.`,
      }));
    }
  },
});
