import {
  assumedDriverOf,
  defineRule,
  describeObject,
  exclusionOf,
  parallelStepOn,
  workflowRunsIn,
} from '../../src/lint/engine/api.ts';
import { MULTI_ATTACH_SYMPTOMS, multiAttachEvent, relatedToDisk } from '../common/exclusive.ts';

export default defineRule({
  severity: 'warning',
  summary: 'Steps of an Argo workflow that run at once share a ReadWriteOnce volume',
  symptoms: MULTI_ATTACH_SYMPTOMS,
  check({ cluster, report }) {
    for (const run of workflowRunsIn(cluster)) {
      const owners = run.specs.map(({ resource }) => resource.origin);
      const volumes = cluster.podVolumes.filter(
        ({ field, workload }) =>
          workload.placement.isOneNode === false && owners.some((origin) => origin === field.resource.owner?.origin),
      );
      for (const volume of volumes) {
        const claim = volume.claim?.value;
        const exclusion = claim && exclusionOf(claim, cluster);
        const step = exclusion && !exclusion.uncertainty && parallelStepOn(volume.name, run);
        if (!step) continue;
        const use = { volume, workload: volume.workload, claim, ...exclusion };
        report({
          at: step.at('name'),
          label: 'runs in parallel',
          message: `parallel steps of ${describeObject(run.resource)} will wait for each other when they land on different nodes: they share the ReadWriteOnce volume ${volume.name}`,
          assumptions: [assumedDriverOf(claim)],
          symptom: multiAttachEvent(use),
          help: 'Use a ReadWriteMany StorageClass, keep the pods on one node with pod affinity, or set parallelism to 1.',
          related: relatedToDisk(use),
        });
      }
    }
  },
});
