import {
  applierSpecOf,
  argoSettings,
  type Claim,
  type Cluster,
  createsClaims,
  defineRule,
  type Field,
  listIn,
  type StorageOwner,
  storageOwnersIn,
  storageSettingsIn,
} from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: "A claim template carries Argo CD's tracking label, so its PVCs can be pruned",
  check({ cluster, report }) {
    const settings = new Map(argoSettings(cluster));
    if (settings.get('application.resourceTrackingMethod')?.string()?.startsWith('annotation')) return;
    const key = settings.get('application.instanceLabelKey')?.string() ?? 'argocd.argoproj.io/instance';
    const isByLabel = settings.get('application.resourceTrackingMethod')?.value === 'label';
    for (const owner of isByLabel ? storageOwnersIn(cluster).filter((each) => copiesLabel(each, key, cluster)) : []) {
      report({
        at: owner.at.at('metadata', 'name'),
        label: 'its labels are copied to every PVC',
        message: `Argo CD may prune the PVCs of ${owner.title}: its operator copies the tracking label to them, and they are not in Git`,
        help: `Track resources by annotation, or list ${key} under ${owner.operator?.copiesLabels?.exclusions} in a ${owner.operator?.copiesLabels?.configuredBy}.`,
        related: [
          { at: applierSpecOf(owner.resource, 'argo')?.at('syncPolicy', 'automated', 'prune'), label: 'prunes' },
        ],
      });
    }
    for (const claim of cluster.claims) {
      if (claim.form !== 'template') continue;
      const metadata = claim.field.at('metadata');
      const at = metadata.at('labels', key).isSet ? metadata.at('labels', key) : namingPruner(claim, cluster);
      if (!at || listIn(metadata.at('annotations', 'argocd.argoproj.io/sync-options')).includes('Prune=false'))
        continue;
      report({
        at,
        label: 'copied to every PVC',
        message: `Argo CD may prune the PVCs of StatefulSet ${claim.field.resource.name}: they carry its tracking label but are not in Git`,
        help: 'Track resources by annotation, or remove the label. A template cannot be changed in place: delete the StatefulSet with --cascade=orphan first.',
      });
    }
  },
});

/** Charts use the default tracking label for their release, so it counts only if it names an Application that prunes. */
function namingPruner(claim: Claim, cluster: Cluster): Field | undefined {
  const label = claim.field.at('metadata', 'labels', 'app.kubernetes.io/instance');
  const name = claim.field.resource.owner ? undefined : label.string();
  const application = name ? cluster.object('argoproj.io', 'Application', name) : undefined;
  return application?.at('spec', 'syncPolicy', 'automated', 'prune').value === true ? label : undefined;
}

function copiesLabel({ operator, resource, root }: StorageOwner, key: string, cluster: Cluster): boolean {
  const copying = operator?.copiesLabels;
  const prunes = applierSpecOf(resource, 'argo')?.at('syncPolicy', 'automated', 'prune').value === true;
  if (!copying || !prunes || !createsClaims(storageSettingsIn(root))) return false;
  const configurations = cluster.objects(resource.group, copying.configuredBy);
  return !configurations.some((each) => each.strings(...copying.exclusions.split('.')).includes(key));
}
