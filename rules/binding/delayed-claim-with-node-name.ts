import { consumersOf, defineRule, HOSTNAME, isDelayed, namesItsNode, unsafeFix } from '../../src/lint/engine/api.ts';

const WAITING = 'waiting for first consumer to be created before binding';

export default defineRule({
  severity: 'error',
  summary: 'A pod with nodeName bypasses the scheduler that its PVC waits for',
  symptoms: [WAITING, 'error processing PVC *: PVC is not bound'],
  check({ cluster, report }) {
    for (const claim of cluster.claims) {
      const { binding } = claim;
      const needsScheduler = binding.state === 'dynamic' || (binding.state === 'static' && binding.isDelayed);
      if (!needsScheduler || !isDelayed(claim) || namesItsNode(claim)) continue;
      const consumers = consumersOf(claim);
      const workload = consumers[0]?.workload;
      // One scheduled pod is enough to bind the claim for the others.
      if (!workload || !consumers.every((use) => use.workload.pod.nodeName)) continue;
      const node = workload.pod.nodeName ?? '';
      const at = workload.podField.at('nodeName');
      const selector = { set: workload.podField.at('nodeSelector', HOSTNAME), to: node };
      report({
        at,
        label: 'bypasses the scheduler',
        message: `${workload.title} will never start: ${claim.title} is bound only when the scheduler places a pod, and nodeName skips the scheduler`,
        symptom: WAITING,
        help: `Replace nodeName with a selector:\nnodeSelector:\n  kubernetes.io/hostname: ${node}`,
        related: [
          { at: claim.classField, label: 'this PVC waits' },
          { at: claim.storageClass.value?.field?.at('volumeBindingMode'), label: 'because of this' },
        ],
        fix: unsafeFix('select the node by its hostname label', selector, { remove: at }),
      });
    }
  },
});
