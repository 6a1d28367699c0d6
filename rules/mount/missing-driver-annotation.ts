import {
  because,
  type Cluster,
  type Diagnostic,
  defineRule,
  firstOf,
  type PodVolume,
  parentOf,
  refusalsOf,
  textAt,
  useOfPodVolume,
} from '../../src/lint/engine/api.ts';
import { flawOf, symptomsOf } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'A pod lacks the annotation that its driver needs to mount a volume',
  symptoms: symptomsOf('pod-annotation'),
  check({ cluster, report }) {
    for (const { volumes } of cluster.workloads) report(firstOf(volumes, (volume) => diagnose(volume, cluster)));
  },
});

function diagnose(volume: PodVolume, cluster: Cluster): Diagnostic | undefined {
  const { workload, type, claim } = volume;
  const mayNeedOne = type === 'csi' || claim?.value?.backing.driver?.refusals?.some(({ when }) => when.podAnnotations);
  const use = mayNeedOne && useOfPodVolume(volume, cluster);
  if (!use || volume.mounts.length === 0) return undefined;
  const annotations = parentOf(workload.podField).at('metadata', 'annotations');
  const request = { ...use.request, podAnnotation: (key: string) => textAt(annotations.at(key)) };
  const [refused] = refusalsOf({ ...use, request }, cluster, 'pod-annotation');
  if (!refused) return undefined;
  const [key = ''] = Object.keys(refused.refusal.when.podAnnotations ?? {});
  return because(`${workload.title} will not mount ${volume.name}`, {
    ...flawOf(refused, annotations.at(key), `Annotate the pod with ${key}.`),
    label: `no ${key}`,
    related: [
      { at: volume.field, label: 'needs it' },
      { at: claim?.value?.classField, label: 'the PVC' },
    ],
  });
}
