import {
  type Cluster,
  claimsBoundTo,
  claimsOn,
  defineRule,
  type Field,
  fieldOf,
  groupBy,
  holdsKey,
  lazy,
  mayShareNamespace,
  type PodVolume,
  type Resource,
} from '../../src/lint/engine/api.ts';

interface Reference {
  readonly name: Field;
  /** Not set where the pod's namespace is used. */
  readonly namespaceField: Field;
  readonly namespace: string | undefined;
  readonly use: PodVolume | undefined;
}

/** The kinds that are a Secret or become one of their own name. */
const SECRET_KINDS = [
  ['', 'Secret'],
  ['external-secrets.io', 'ExternalSecret'],
  ['bitnami.com', 'SealedSecret'],
] as const;
const REFERENCES = ['nodeStageSecretRef', 'nodePublishSecretRef', 'controllerPublishSecretRef', 'secretRef'];
const COPIED = /reflect|replicat|kubed/;

export default defineRule({
  severity: 'warning',
  summary: 'The credentials for a mount are looked up in one namespace and defined in another',
  symptoms: [
    'failed to find the secret * in the namespace * with error: secrets "*" not found',
    'fetching NodeStageSecretRef * failed: * secrets "*" not found',
    'fetching NodePublishSecretRef * failed: * secrets "*" not found',
    "Couldn't get secret *",
    'could not get secret(*): secrets "*" not found',
  ],
  check({ cluster, report }) {
    const nameOf = (secret: Resource) => fieldOf(secret, 'spec', 'target', 'name').string() ?? secret.name;
    const all = SECRET_KINDS.flatMap(([group, kind]) => cluster.resources(group, kind));
    const secrets = lazy(() => groupBy(all, nameOf));
    for (const { name, namespaceField, namespace, use } of referencesIn(cluster)) {
      const wanted = name.string();
      if (!wanted || !namespace || cluster.miss('Secret', wanted, namespace).state === 'unknown') continue;
      const named = secrets().get(wanted) ?? [];
      const [secret] = named;
      if (!secret || named.some((each) => mayShareNamespace(each.namespace, namespace) || isCopied(each))) continue;
      report({
        at: namespaceField.isSet ? namespaceField : name,
        label: `looked up in ${namespace}`,
        message: `the mount will fail: Secret ${wanted} is looked up in namespace ${namespace} but defined in ${secret.namespace}`,
        symptom: `failed to find the secret ${wanted} in the namespace ${namespace} with error: secrets "${wanted}" not found`,
        help: `Create the Secret in ${namespace}${namespaceField.isSet ? `, or point to ${secret.namespace}` : ''}.`,
        related: [
          { at: fieldOf(secret, 'metadata', 'namespace'), label: 'defined here' },
          { at: use?.claim?.value?.field.at('metadata', 'name'), label: 'the PVC' },
          { at: use?.claim && use.field, label: 'mounted here' },
        ],
      });
    }
  },
});

function isCopied(secret: Resource): boolean {
  return holdsKey(fieldOf(secret, 'metadata', 'annotations').value, COPIED);
}

function* referencesIn(cluster: Cluster): Iterable<Reference> {
  for (const volume of cluster.volumes) {
    if (!volume.source) continue;
    const [claim] = claimsBoundTo(volume, cluster);
    yield* referencesOfSource(volume.source.field, claim?.namespace, claim?.uses[0]);
  }
  for (const storageClass of cluster.classes) {
    // Ceph's classes are judged against the cluster that makes their secrets.
    if (!storageClass.field || storageClass.driver?.id.startsWith('ceph')) continue;
    for (const step of ['node-stage', 'node-publish']) {
      const key = `csi.storage.k8s.io/${step}-secret-name`;
      const name = storageClass.field.at('parameters', key);
      const namespaceField = storageClass.field.at('parameters', `${key}space`);
      const use = claimsOn(storageClass, cluster)[0]?.uses[0];
      if (name.isSet) yield { name, namespaceField, namespace: namespaceField.string(), use };
    }
  }
  for (const use of cluster.podVolumes) {
    if (!use.claim && use.type !== 'secret' && use.type !== 'configMap')
      yield* referencesOfSource(use.field.at(use.type), use.workload.namespace, use);
  }
}

function referencesOfSource(source: Field, fallback: string | undefined, use: PodVolume | undefined): Reference[] {
  const pairs = [
    ...REFERENCES.map((key) => [source.at(key, 'name'), source.at(key, 'namespace')] as const),
    ...[source, source.at('volumeAttributes')].map(
      (each) => [each.at('secretName'), each.at('secretNamespace')] as const,
    ),
  ];
  return pairs
    .filter(([name]) => name.isSet)
    .map(([name, namespaceField]) => ({
      name,
      namespaceField,
      namespace: namespaceField.isSet ? namespaceField.string() : fallback,
      use,
    }));
}
