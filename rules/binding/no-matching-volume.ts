import { type Claim, type Cluster, defineRule, isMeantFor, type Mismatch } from '../../src/lint/engine/api.ts';
import { storageOf, usersOf } from '../common/chain.ts';
import { differenceOf } from '../common/mismatch.ts';
import { isCommonClassName, lacksClass, lacksDefaultClass, PENDING_SYMPTOMS, pendingEvent } from '../common/pending.ts';

export default defineRule({
  severity: 'error',
  summary: 'No PV fits a PVC whose StorageClass provisions none',
  symptoms: PENDING_SYMPTOMS,
  check({ cluster, report, unchecked }) {
    for (const claim of cluster.claims) {
      const { binding } = claim;
      if (binding.state !== 'pending' || binding.cause.type !== 'no-volume') continue;
      if (lacksClass(claim) || lacksDefaultClass(claim)) continue;
      const { nearest } = binding.cause;
      const skipped = skippedDefault(claim, cluster);
      if (!binding.isCertain && !skipped && !(nearest && isLikelyMeant(claim, nearest))) {
        unchecked('the PV for a PVC is created outside these files', claim.classField);
        continue;
      }
      const difference = nearest && differenceOf(claim, nearest);
      const outcome = `${claim.title} will stay Pending`;
      const supply = claim.className
        ? `StorageClass ${claim.className} provisions nothing`
        : 'an empty storageClassName asks for no StorageClass';
      report({
        at: difference?.claimField ?? claim.classField,
        assumptions: [!binding.isCertain && 'the cluster has no other PV for it'],
        label: 'no PV satisfies this',
        message: nearest
          ? `${outcome}: the nearest PV, ${nearest.volume.name}, ${difference?.clause}`
          : `${outcome}: ${supply}, and there is no PV`,
        symptom: pendingEvent(claim),
        help:
          difference?.help ??
          (skipped
            ? `Remove storageClassName to get the default StorageClass, ${skipped.name}, or add a PV without a StorageClass.`
            : 'Add a PV for the PVC, or use a StorageClass that provisions volumes.'),
        related: [
          { at: difference?.volumeField, label: 'the nearest PV' },
          nearest ? undefined : storageOf(claim),
          { at: skipped?.field, label: 'the default, which an empty name turns down' },
          ...usersOf(claim),
        ],
      });
    }
  },
});

/** Where the files define a default class and no PV at all, an empty name is usually meant as "the default". */
function skippedDefault({ className, classField, spec }: Claim, { classes, volumes }: Cluster) {
  if (className !== '' || !classField.isSet || spec.selector || volumes.length > 0) return undefined;
  return classes.find(({ isDefault, isDynamic, field }) => isDefault && isDynamic && field);
}

function isLikelyMeant(claim: Claim, { volume, on, others }: Mismatch): boolean {
  if (isMeantFor(volume, claim)) return true;
  const mayProvision = claim.storageClass.state === 'unseen' && isCommonClassName(claim.className ?? '');
  return on !== 'claimRef' && others === 0 && !mayProvision && (on !== 'class' || claim.className !== '');
}
