import {
  type Assumptions,
  type Claim,
  type Diagnostic,
  defaultAnnotation,
  defineRule,
  isReserved,
  type Mismatch,
  setTo,
} from '../../src/lint/engine/api.ts';
import { usersOf } from '../common/chain.ts';
import { differenceOf } from '../common/mismatch.ts';
import { isCommonClassName, pendingEvent, UNBOUND } from '../common/pending.ts';

const REFUSALS: Partial<Record<Mismatch['on'], string>> = {
  class: 'storageClassName does not match',
  size: 'requested PV is too small',
  accessModes: 'incompatible accessMode',
  volumeMode: 'incompatible volumeMode',
  attributesClass: 'volumeAttributesClassName does not match',
};

export default defineRule({
  severity: 'error',
  summary: 'The PV that a PVC names does not fit it',
  symptoms: [
    ...Object.values(REFUSALS).map((refusal) => `Cannot bind to requested volume "*": ${refusal}`),
    'volume "*" already bound to a different claim.',
    UNBOUND,
  ],
  check({ cluster, report }) {
    for (const claim of cluster.claims) {
      const { binding } = claim;
      if (binding.state === 'pending' && binding.cause.type === 'named-volume-unfit') {
        const { mismatch } = binding.cause;
        const unless =
          mismatch.on === 'uid' ? 'the PVC of that uid still exists' : 'it is applied before the default StorageClass';
        report(diagnose(claim, mismatch, !binding.isCertain && { unless }));
      }
      const volume = binding.state === 'static' && binding.by === 'volumeName' ? binding.volumes[0] : undefined;
      const takesUnseenDefault = claim.className === undefined && !claim.classField.mayBeSet;
      if (!volume || !takesUnseenDefault || isReserved(volume)) continue;
      if (volume.className === undefined || isCommonClassName(volume.className)) continue;
      const { name, className } = volume;
      const assumption = className ? { unless: `${className} is the default StorageClass` } : 'the cluster has one';
      report({
        ...diagnose(claim, { volume, on: 'class', others: 0 }, assumption),
        message: `${claim.title} will stay Pending: its PV ${name} has ${className ? `StorageClass ${className}` : 'no StorageClass'}, and the PVC gets the default StorageClass`,
      });
    }
  },
});

function diagnose(claim: Claim, mismatch: Mismatch, assumption: Assumptions[number]): Diagnostic {
  const { volume, on } = mismatch;
  const { claimField, volumeField, clause, help } = differenceOf(claim, mismatch);
  const omitsClass = on === 'class' && !claim.classField.isSet;
  const classObject = omitsClass ? claim.storageClass.value?.field : undefined;
  const refusal = REFUSALS[on];
  return {
    at: claimField,
    assumptions: [assumption],
    label: omitsClass ? 'no storageClassName' : 'the PVC',
    message: `${claim.title} will stay Pending: its PV ${volume.name} ${clause}`,
    symptom: refusal ? `Cannot bind to requested volume "${volume.name}": ${refusal}` : pendingEvent(claim),
    help,
    related: [
      { at: volumeField, label: 'the PV' },
      { at: classObject && defaultAnnotation(classObject), label: 'the default StorageClass' },
      ...usersOf(claim),
    ],
    fix: omitsClass
      ? setTo(claim.classField, volume.className ?? '', 'unsafe', "give the PVC its PV's StorageClass")
      : undefined,
  };
}
