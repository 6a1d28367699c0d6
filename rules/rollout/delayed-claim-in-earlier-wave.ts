import {
  annotationOf,
  argoSettings,
  consumersOf,
  defineRule,
  isBefore,
  lazy,
  stepOf,
} from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: 'Argo CD waits for a WaitForFirstConsumer PVC to bind before it creates the pod',
  symptoms: ['waiting for healthy state of /PersistentVolumeClaim/*'],
  check({ cluster, report, unchecked }) {
    const hasOwnHealthCheck = lazy(() =>
      argoSettings(cluster).some(
        ([key, { value }]) =>
          key.startsWith('resource.customizations') && `${key}${value}`.includes('PersistentVolumeClaim'),
      ),
    );
    for (const claim of cluster.claims) {
      const { resource } = claim.field;
      const created = claim.form === 'object' && !resource.live ? stepOf(resource) : undefined;
      // Helm does not wait for a claim that is a hook.
      if (!created || annotationOf(resource, 'helm.sh/hook').isSet) continue;
      const steps = consumersOf(claim).map(({ workload }) => ({ workload, step: stepOf(workload.field.resource) }));
      const [first] = steps;
      const isLater = ({ workload, step }: (typeof steps)[number]) =>
        step && isBefore(created, step) && !annotationOf(workload.field.resource, 'helm.sh/hook').isSet;
      if (!first?.step || !steps.every(isLater) || claim.spec.volumeName) continue;
      if (hasOwnHealthCheck() || annotationOf(resource, 'argocd.argoproj.io/ignore-healthcheck').isSet) continue;
      const storageClass = claim.storageClass.value;
      if (!storageClass)
        unchecked("a PVC is synced before its pod, and its StorageClass's binding mode is not known", claim.classField);
      if (storageClass?.bindingMode !== 'WaitForFirstConsumer') continue;
      if (claim.binding.state === 'static' && !claim.binding.isDelayed) continue;
      report({
        at: created.field.isSet ? created.field : first.step.field,
        label: (created.field.isSet ? created : first.step).title,
        message: `the sync will hang: Argo CD waits for PVC ${claim.name} in ${created.title} to bind, and the PVC waits for ${first.workload.title} in ${first.step.title}`,
        symptom: `waiting for healthy state of /PersistentVolumeClaim/${claim.name}`,
        help: 'Put the PVC in the same wave as its pod.',
        related: [
          created.field.isSet
            ? { at: first.step.field, label: 'the pod comes later' }
            : { at: claim.field.at('metadata', 'name'), label: 'the PVC comes first' },
          { at: storageClass.field?.at('volumeBindingMode'), label: 'binds only for a pod' },
        ],
      });
    }
  },
});
