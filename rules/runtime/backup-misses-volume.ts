import {
  defineRule,
  describeVolume,
  type Field,
  type Flaw,
  firstOf,
  listOf,
  nameOfVolume,
  namesOf,
  nearMiss,
  type PodVolume,
  parentOf,
  setTo,
  sourceTypeOf,
  volumeTypeOf,
  type Workload,
  wholeWorkloads,
} from '../../src/lint/engine/api.ts';
import { chainBehind } from '../common/chain.ts';

const INCLUDES = 'backup.velero.io/backup-volumes';
const POD_ONLY = 'Velero reads the annotation only on pods';

export default defineRule({
  severity: 'warning',
  summary: "Velero's annotation selects no volume that it can back up",
  symptoms: [
    'No volume named * found in pod *, skipping',
    'Volume * in pod * is a hostPath volume which is not supported for pod volume backup, skipping',
  ],
  check({ cluster, reportFlaw }) {
    const annotationOn = (holder: Field) => holder.annotation(INCLUDES);
    for (const workload of wholeWorkloads(cluster)) {
      const at = annotationOn(parentOf(workload.podField));
      if (at.isUnknown || workload.podField.at('volumes').isUnknown) continue;
      const claims = workload.volumes.flatMap(({ claim }) => claim?.value?.field ?? []);
      const misplaced = at.isSet ? undefined : [workload.field, ...claims].map(annotationOn).find(({ value }) => value);
      const names = at.string()?.split(',').filter(Boolean) ?? [];
      const help = "Move it to the pod template's metadata, and list the pod's volumes.";
      const flaw = misplaced
        ? { at: misplaced, cause: POD_ONLY, help }
        : firstOf(names, (name) => flawIn(name, at, workload));
      if (flaw) reportFlaw(`Velero will not copy the files of ${workload.title}`, flaw);
    }
  },
});

function flawIn(name: string, at: Field, { volumes }: Workload): Flaw | undefined {
  const volume = volumes.find((each) => each.name === name);
  if (volume) return isHostPath(volume) ? onHostPath(volume, at) : undefined;
  if (volumes.some((each) => !nameOfVolume(each).string())) return undefined;
  const names = namesOf(volumes);
  const ofClaim = volumes.find(({ spec }) => spec.persistentVolumeClaim?.claimName === name.trim());
  const meant = ofClaim?.name ?? names.find((each) => each === name.trim()) ?? nearMiss(name, names);
  const repaired = String(at.value).replace(/[^,]+/g, (each) => (each === name && meant) || each);
  return {
    at,
    label: meant ? `did you mean ${meant}?` : 'no such volume',
    cause: ofClaim ? `${name} is the name of the PVC, not of the pod's volume` : `the pod has no volume "${name}"`,
    symptom: `No volume named ${name} found in pod ..., skipping`,
    help: `List names from the pod's volumes, with commas and no spaces${names.length > 0 ? `: ${listOf(names, 'or')}` : ''}.`,
    related: [{ at: ofClaim?.field.at('name'), label: "the pod's volume" }],
    fix: meant ? setTo(at, repaired, 'unsafe') : undefined,
  };
}

function isHostPath(volume: PodVolume): boolean {
  const claim = volume.claim?.value;
  const storageClass = claim?.binding.state === 'dynamic' ? claim.binding.storageClass : undefined;
  if (storageClass?.driver?.volumeSource !== 'hostPath') return sourceTypeOf(volume) === 'hostPath';
  return volumeTypeOf(storageClass, claim).isLocal === false;
}

function onHostPath(volume: PodVolume, at: Field): Flaw {
  return {
    at,
    label: `${volume.name} is skipped`,
    cause: `${describeVolume(volume)} is on a hostPath, which it skips`,
    symptom: `Volume ${volume.name} in pod ... is a hostPath volume which is not supported for pod volume backup, skipping`,
    help: 'Use a PV of type local. With local-path, annotate the StorageClass with defaultVolumeType: local and recreate the PVC.',
    related: chainBehind(volume, 'a hostPath'),
  };
}
