import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A Block PVC is under volumeMounts, or a Filesystem PVC under volumeDevices',
  symptoms: [
    'volume * has volumeMode Block, but is specified in volumeMounts',
    'volume * has volumeMode Filesystem, but is specified in volumeDevices',
  ],
  check({ cluster, report }) {
    for (const claim of cluster.claims) {
      const isBlock = claim.volumeMode === 'Block';
      for (const { name, workload, mounts, devices } of claim.volumeMode ? claim.uses : []) {
        const [misuse] = isBlock ? mounts : devices;
        // The API server refuses a container that lists one volume both ways.
        if (!misuse || (isBlock ? devices : mounts).some(({ container }) => container === misuse.container)) continue;
        const list = isBlock ? 'volumeMounts' : 'volumeDevices';
        report({
          at: misuse.field,
          label: isBlock ? 'mounted as a directory' : 'used as a raw device',
          message: `${workload.title} will not start: ${claim.title} has volumeMode ${claim.volumeMode} but is listed under ${list}`,
          symptom: `Unable to attach or mount volumes: volume ${name} has volumeMode ${claim.volumeMode}, but is specified in ${list}`,
          help: isBlock
            ? 'List it under volumeDevices with a devicePath, or remove volumeMode: Block before the PVC is created.'
            : 'List it under volumeMounts with a mountPath, or set volumeMode: Block before the PVC is created.',
          related: [{ at: claim.field.at('spec', 'volumeMode'), label: isBlock ? 'a raw device' : 'a filesystem' }],
        });
      }
    }
  },
});
