import { claimsNeededIn, defineRule, describeObject } from '../../src/lint/engine/api.ts';
import { assumedMissing } from '../common/assumptions.ts';
import { claimSubject } from '../common/chain.ts';
import { namedClaimBefore } from '../common/update/mounts.ts';

export default defineRule({
  severity: 'error',
  summary: 'A backup or a restore names a PVC that nothing creates in its namespace',
  symptoms: ['PersistentVolumeClaim "*" not found'],
  yieldsTo: ['claim-missing', 'mounted-claim-removed'],
  check({ cluster, change, report, unchecked }) {
    for (const at of claimsNeededIn(cluster)) {
      const { namespace } = at.resource;
      const claim = cluster.findClaim(String(at.value), namespace);
      if (claim.state === 'found') continue;
      const old = namedClaimBefore(at, cluster, change);
      if (claim.state === 'unknown' && !old) {
        unchecked(`a PVC to back up or restore was not found, and ${claim.reason}`, at);
        continue;
      }
      report({
        at,
        subject: claimSubject(namespace, at.value),
        assumptions: [assumedMissing(claim.state, old !== undefined)],
        transition: old ? { from: `PVC ${old}`, to: `PVC ${at.value}` } : undefined,
        label: 'no such PVC',
        message: `${describeObject(at.resource)} will never run: nothing in these files creates PVC ${at.value}`,
        symptom: `PersistentVolumeClaim "${at.value}" not found`,
        help: 'Name the PVC that the application mounts. If it is created elsewhere, declare it in .kvlint.yaml or pass --cluster.',
      });
    }
  },
});
