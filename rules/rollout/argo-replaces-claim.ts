import { annotationOf, applierSpecOf, defineRule, ownSyncOptions, syncOptionOf } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: "Argo CD's Replace option applies to a PVC",
  symptoms: [
    'error when replacing*: PersistentVolumeClaim "*" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests * for bound claims',
  ],
  check({ cluster, report }) {
    for (const claim of cluster.claims) {
      const { resource } = claim.field;
      // What a chart's values imply may as well be a claim template, whose PVCs Argo CD never applies.
      if (claim.form !== 'object' || resource.source === 'inferred') continue;
      if (syncOptionOf(resource, 'Replace') !== 'true') continue;
      const annotation = annotationOf(resource, 'argocd.argoproj.io/sync-options');
      const own = ownSyncOptions(resource);
      const inherited = applierSpecOf(resource, 'argo')?.at('syncPolicy', 'syncOptions');
      const isForced = own.includes('Force=true');
      // Nothing is filled in after creation when the manifest names both volume and class.
      if (!isForced && claim.field.at('spec', 'volumeName').value && claim.classField.isSet) continue;
      const isOwn = own.includes('Replace=true');
      report({
        at: isOwn || !inherited ? annotation : inherited,
        label: 'Replace=true',
        message: isForced
          ? `a sync will delete PVC ${claim.name} and may destroy its data: Replace with Force deletes an object and creates it again`
          : `every sync after the first will fail: replacing PVC ${claim.name} would clear the fields that binding fills in`,
        symptom: isForced
          ? undefined
          : `error when replacing: PersistentVolumeClaim "${claim.name}" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests for bound claims`,
        help: 'Set Replace=true only on the objects that need it. For large objects, ServerSideApply=true serves the same end.',
        related: [{ at: isOwn ? undefined : claim.field.at('metadata', 'name'), label: 'deployed by it' }],
      });
    }
  },
});
