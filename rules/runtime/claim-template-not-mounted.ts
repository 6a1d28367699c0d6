import {
  defineRule,
  describeWorkload,
  isMounted,
  isWritable,
  keepsData,
  mayMountMore,
  relatedAt,
} from '../../src/lint/engine/api.ts';

export default defineRule({
  id: 'claim-template-not-mounted',
  stage: 'runtime',
  severity: 'warning',
  summary: 'A StatefulSet creates a PVC that none of its containers mounts',
  symptoms: [],
  check({ cluster, report }) {
    for (const workload of cluster.workloads) {
      for (const { name, type, field } of workload.volumes.filter((volume) => !isMounted(volume))) {
        if (type !== 'template' || field.at('metadata', 'name').string() === undefined) continue;
        if (workload.containers.length === 0 || workload.containers.some(mayMountMore)) continue;
        // An overlay that moves the data to the node's disk leaves the base's template behind.
        if (workload.volumes.some((volume) => volume.type === 'hostPath' && volume.mounts.some(isWritable))) continue;
        const scratch = workload.volumes.find((volume) => volume.type === 'emptyDir' && volume.mounts.length > 0);
        const hasOther = keepsData(workload);
        report({
          at: field.at('metadata', 'name'),
          label: 'mounted nowhere',
          message: hasOther
            ? `each pod of ${describeWorkload(workload)} gets a PVC that stays empty: no container mounts claim template ${name}`
            : `what ${describeWorkload(workload)} writes will be lost with each pod: no container mounts claim template ${name}`,
          help: `Add a volumeMounts entry named ${name} where the application keeps ${hasOther ? 'that data, or remove the template' : 'its data'}.`,
          related: [relatedAt(scratch?.mounts[0]?.field.at('name'), 'this mount is an emptyDir')],
        });
      }
    }
  },
});
