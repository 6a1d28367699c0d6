import {
  BETA_CLASS_ANNOTATION,
  defineRule,
  type Field,
  isUnresolved,
  type RuleContext,
  wasBound,
} from '../../src/lint/engine/api.ts';
import { type Difference, differences } from '../common/update/differences.ts';
import { CLAIM_IS_IMMUTABLE, type ClaimUpdate, claimUpdates, reportFirst } from '../common/update/updates.ts';
import { isDroppedDataSource } from '../common/validation/claims.ts';
import { isFilled } from '../common/validation/refusal.ts';

const FIXED = [['accessModes'], ['volumeMode'], ['selector'], ['resources', 'limits']];

export default defineRule({
  severity: 'error',
  summary: "A PVC's StorageClass, modes, PV, selector or source changes",
  symptoms: [
    'spec: Forbidden: spec is immutable after creation except resources.requests* for bound claims',
    'metadata.annotations.volume.beta.kubernetes.io/storage-class: Invalid value: *: field is immutable',
    'spec.volumeAttributesClassName: Forbidden: update from non-nil value to * is forbidden',
  ],
  check(context) {
    for (const update of claimUpdates(context)) {
      const [old, now] = [update.old.at('spec'), update.now.at('spec')];
      const found = [
        ...FIXED.flatMap((path) => differences(old.at(...path), now.at(...path), update.isLive)),
        ...classDifferences(update, context),
        ...volumeDifferences(update, context),
        ...sourceDifferences(old, now, update.isLive),
        ...attributesDifferences(update),
      ];
      const isEmpty = wasBound(update.was, update.cluster) === false;
      reportFirst(context, found, ({ now: field }) => ({
        error: CLAIM_IS_IMMUTABLE,
        cause:
          field.key === 'storageClassName' && !update.was.classField.isSet
            ? `it has the default StorageClass ${update.was.className}, which cannot change to "${field.value}"`
            : undefined,
        help: isEmpty
          ? 'The PVC was never bound, so it holds no data: delete it and apply again.'
          : "Restore the field. To change it, create a PVC under a new name, stop the workload, copy the data and mount the new PVC. Set the old PV's reclaim policy to Retain before deleting anything.",
      }));
    }
  },
});

function classDifferences({ old, now, was, isLive }: ClaimUpdate, { unchecked }: RuleContext): Difference[] {
  const [before, after] = [old.at('spec', 'storageClassName'), now.at('spec', 'storageClassName')];
  const [oldAnnotation, annotation] = [old.annotation(BETA_CLASS_ANNOTATION), now.annotation(BETA_CLASS_ANNOTATION)];
  // The beta annotation may give way to the field, with the same name.
  if (!before.isSet && after.isSet && oldAnnotation.isSet && !annotation.isSet) {
    if (after.value === oldAnnotation.value) return [];
    if (after.isUnknown || oldAnnotation.isUnknown) return [{ old: oldAnnotation, now: after }];
  }
  const annotated = differences(oldAnnotation, annotation, isLive);
  if (before.mayBeSet || annotated.length > 0) return [...annotated, ...differences(before, after, isLive)];
  // A claim that got no default class may be given one later.
  if (!after.isSet || after.value === was.className || (was.className === '' && !oldAnnotation.isSet)) return [];
  if (was.className !== undefined && !isUnresolved(was.className)) return [{ old: before, now: after }];
  unchecked('a PVC now names a StorageClass, and which default it got is not known', after);
  return [];
}

function volumeDifferences({ old, now, was, isLive }: ClaimUpdate, { unchecked }: RuleContext): Difference[] {
  const [before, after] = [old.at('spec', 'volumeName'), now.at('spec', 'volumeName')];
  if (isFilled(before) || before.isUnknown) return differences(before, after, isLive);
  const name = after.string();
  const { binding } = was;
  if (!name || isLive || binding.state === 'pending' || binding.state === 'waiting') return [];
  // Writing out the volume that the claim is bound to is no change. Provisioners call theirs pvc-<uid>.
  if (binding.state === 'static' && binding.candidates.some((volume) => volume.name === name)) return [];
  const isOther = binding.state === 'static' || (binding.state === 'dynamic' && !/[\da-f]{8}/.test(name));
  if (!isOther) unchecked('a PVC now names a PV, and which one it is bound to is not known', after);
  return isOther ? [{ old: before, now: after }] : [];
}

/** The server mirrors the two fields, so either may be added beside the other, and one of them removed. */
function sourceDifferences(old: Field, now: Field, isLive: boolean): Difference[] {
  const written = (spec: Field) =>
    isDroppedDataSource(spec) || spec.at('dataSourceRef', 'namespace').isSet
      ? []
      : [spec.at('dataSourceRef'), spec.at('dataSource')].filter((field) => field.mayBeSet);
  const [[before, mirror], [after]] = [written(old), written(now)];
  if (before && after) return differences(before, after);
  if (after) return [{ old: old.at('dataSourceRef'), now: after }];
  return before && mirror && !isLive ? [{ old: before, now: now.at('dataSourceRef') }] : [];
}

/** A bound claim may move to another attributes class, but not back to none. */
function attributesDifferences({ old, now, was, cluster, isLive }: ClaimUpdate): Difference[] {
  const [before, after] = [old.at('spec', 'volumeAttributesClassName'), now.at('spec', 'volumeAttributesClassName')];
  const isUnset = isFilled(before) && !isFilled(after) && !old.at('status').isSet;
  return isUnset || wasBound(was, cluster) === false ? differences(before, after, isLive) : [];
}
