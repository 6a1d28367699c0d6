import {
  claimsOn,
  defineRule,
  namesItsNode,
  provisioningClasses,
  refusalsOfClass,
  setTo,
} from '../../src/lint/engine/api.ts';
import { flawOf, reportClass, symptomsOf } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'A provisioner that must be told the node has a StorageClass with Immediate binding',
  symptoms: symptomsOf('binding-mode'),
  check(context) {
    const { cluster } = context;
    for (const storageClass of provisioningClasses(cluster)) {
      const claims = claimsOn(storageClass, cluster);
      if (claims.length > 0 && claims.every(namesItsNode)) continue;
      for (const { at, ...refused } of refusalsOfClass(storageClass, 'binding-mode', cluster)) {
        const help =
          'Set volumeBindingMode: WaitForFirstConsumer. An existing StorageClass must be deleted and created again.';
        reportClass(context, storageClass, {
          ...flawOf(refused, at, help),
          label: at.isSet ? 'binds before a node is chosen' : 'no volumeBindingMode, so Immediate',
          fix: setTo(at, 'WaitForFirstConsumer', 'unsafe', 'wait for the first consumer'),
        });
      }
    }
  },
});
