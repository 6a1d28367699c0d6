import { defineRule, isMounted, keepsData, mayMountMore } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A StatefulSet creates a PVC that none of its containers mounts',
  check({ cluster, report }) {
    for (const volume of cluster.podVolumes) {
      const { name, type, field, workload } = volume;
      if (type !== 'template' || isMounted(volume) || field.at('metadata', 'name').string() === undefined) continue;
      if (workload.containers.length === 0 || workload.containers.some(mayMountMore)) continue;
      // An overlay that moves the data to the node's disk leaves the base's template behind.
      const mounts = workload.containers.flatMap((container) => container.mounts);
      if (mounts.some((mount) => mount.volume?.type === 'hostPath' && mount.isWritable)) continue;
      const scratch = workload.volumes.find((volume) => volume.type === 'emptyDir' && volume.mounts.length > 0);
      const hasOther = keepsData(workload);
      report({
        at: field.at('metadata', 'name'),
        label: 'mounted nowhere',
        message: hasOther
          ? `each pod of ${workload.title} gets a PVC that stays empty: no container mounts claim template ${name}`
          : `what ${workload.title} writes will be lost with each pod: no container mounts claim template ${name}`,
        help: `Add a volumeMounts entry named ${name} where the application keeps ${hasOther ? 'that data, or remove the template' : 'its data'}.`,
        related: [{ at: scratch?.mounts[0]?.field.at('name'), label: 'this mount is an emptyDir' }],
      });
    }
  },
});
