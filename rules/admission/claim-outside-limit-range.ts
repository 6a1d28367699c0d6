import { compareQuantities, defineRule, parseQuantity } from '../../src/lint/engine/api.ts';
import { usersOf } from '../common/chain.ts';
import { claimsUnder, isAdmitted, nameInCluster, refusedBy } from '../common/validation/namespace-limits.ts';

const BOUNDS = [
  { key: 'min', word: 'minimum', side: -1 },
  { key: 'max', word: 'maximum', side: 1 },
];

export default defineRule({
  severity: 'error',
  summary: "A PVC is smaller or larger than its namespace's LimitRange allows",
  symptoms: [
    'is forbidden: maximum storage usage per PersistentVolumeClaim is *, but request is *',
    'is forbidden: minimum storage usage per PersistentVolumeClaim is *, but request is *',
  ],
  check({ cluster, report }) {
    for (const limit of cluster.objects('', 'LimitRange').flatMap((range) => range.items('spec', 'limits'))) {
      if (limit.at('type').value !== 'PersistentVolumeClaim') continue;
      for (const { key, word, side } of BOUNDS) {
        const field = limit.at(key, 'storage');
        const bound = parseQuantity(field.value);
        for (const claim of claimsUnder(cluster, limit.resource)) {
          if (!bound || !claim.size || compareQuantities(claim.size, bound) !== side || isAdmitted(claim)) continue;
          report(
            refusedBy(limit.resource, claim, cluster, {
              at: claim.sizeField,
              cause: `it requests ${claim.size.text}, and the ${word} is ${bound.text}`,
              symptom: `persistentvolumeclaims "${nameInCluster(claim)}" is forbidden: ${word} storage usage per PersistentVolumeClaim is ${bound.text}, but request is ${claim.size.text}`,
              help: `Request at ${side < 0 ? 'least' : 'most'} ${bound.text}, or change the LimitRange.`,
              related: [{ at: field, label: `the ${word}` }, ...usersOf(claim)],
            }),
          );
        }
      }
    }
  },
});
