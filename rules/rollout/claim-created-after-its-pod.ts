import { defineRule, installerOf, isBefore, stepOf } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A hook or an earlier sync wave mounts a PVC that is created only after it',
  symptoms: [
    'failed pre-install: * timed out waiting for the condition',
    'failed pre-install: job * failed: DeadlineExceeded',
    'waiting for completion of hook *',
    'persistentvolumeclaim "*" not found',
  ],
  check({ cluster, report }) {
    for (const claim of cluster.claims) {
      const { resource } = claim.field;
      const created =
        claim.form === 'object' && resource.source !== 'snapshot' && !resource.live ? stepOf(resource) : undefined;
      if (!created) continue;
      for (const { workload, field } of claim.uses) {
        // Nothing waits for a CronJob, and another release has an order of its own.
        const isWaitedFor =
          workload.kind !== 'CronJob' &&
          workload.replicas.max !== 0 &&
          installerOf(workload.field.resource) === installerOf(resource);
        const started = isWaitedFor ? stepOf(workload.field.resource) : undefined;
        if (!started || !isBefore(started, created)) continue;
        const isHelm = started.field.key.startsWith('helm.sh/') && started.field.isSet;
        report({
          at: started.field.isSet ? started.field : created.field,
          label: (started.field.isSet ? started : created).title,
          message: `the first installation will hang: ${workload.title} is in ${started.title} and mounts PVC ${claim.name}, which is created only after it`,
          symptom: isHelm
            ? 'Error: INSTALLATION FAILED: failed pre-install: 1 error occurred: timed out waiting for the condition'
            : `0/3 nodes are available: persistentvolumeclaim "${claim.name}" not found`,
          help:
            started.phase < 0
              ? 'Run the hook after the installation, or do its work in an init container. A PVC that is made a hook itself is deleted and created again by the next run.'
              : "Put the PVC in its pod's wave.",
          related: [
            { at: field, label: 'mounted here' },
            { at: created.field.isSet ? created.field : claim.field.at('metadata', 'name'), label: 'created later' },
          ],
        });
      }
    }
  },
});
