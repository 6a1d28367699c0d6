import { claimsOn, classesOfDriver, defineRule, descendants, LONGHORN, longhornIn } from '../../src/lint/engine/api.ts';
import { storageOf, usersOf } from '../common/chain.ts';

const GIB = 2 ** 30;

export default defineRule({
  severity: 'warning',
  summary: "A PVC is larger than any of Longhorn's disks",
  symptoms: ['volume * is not ready for workloads', 'insufficient storage'],
  check({ cluster, report }) {
    const [largest] = cluster
      .objects(LONGHORN, 'Node')
      .flatMap((node) => descendants(node, 'status.diskStatus.*.storageMaximum'))
      .sort((a, b) => (b.number() ?? 0) - (a.number() ?? 0));
    const bytes = largest?.number();
    if (!bytes) return;
    const room = (bytes * Number(longhornIn(cluster).setting('storageOverProvisioningPercentage')?.value ?? 100)) / 100;
    for (const claim of classesOfDriver(cluster, 'longhorn').flatMap((each) => claimsOn(each, cluster))) {
      if (!claim.size || !(Number(claim.size.nanos) / 1e9 > room)) continue;
      report({
        at: claim.sizeField,
        message: `${claim.title} may never attach: a replica of ${claim.size.text} fits on no disk, the largest having room for ${Math.floor(room / GIB)}Gi`,
        symptom: 'volume pvc-… is not ready for workloads',
        help: 'Ask for less, add a larger disk, or raise storageOverProvisioningPercentage.',
        related: [{ at: largest, label: 'the largest disk' }, storageOf(claim), ...usersOf(claim)],
      });
    }
  },
});
