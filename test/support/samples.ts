/** Small manifests for the tests of the command line and the reports. */

export const LOCAL_RULE = 'local-volume-without-node-affinity';

/** One error, on its seventh line. */
export const badVolume = (name = 'disk') => `apiVersion: v1
kind: PersistentVolume
metadata: { name: ${name} }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/disk }
`;

export const namespace = 'apiVersion: v1\nkind: Namespace\nmetadata: { name: web }\n';

export const storageClass = `apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
`;

export const claim = (name = 'notes', className = 'fast') => `apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: ${name} }
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: ${className}
  resources: { requests: { storage: 1Gi } }
`;

/** With `claim` and `storageClass`: an error for several replicas, and a warning for one unless it is recreated. */
export const deployment = (replicas, { name = 'notes', strategy = 'RollingUpdate' } = {}) => `apiVersion: apps/v1
kind: Deployment
metadata: { name: ${name} }
spec:
  replicas: ${replicas}
  strategy: { type: ${strategy} }
  selector: { matchLabels: { app: notes } }
  template:
    metadata: { labels: { app: notes } }
    spec:
      containers:
        - { name: app, image: "example/notes:1", volumeMounts: [{ name: data, mountPath: /data }] }
      volumes:
        - { name: data, persistentVolumeClaim: { claimName: ${name} } }
`;

export const app = (replicas, options = {}) => ({
  'app.yaml': deployment(replicas, options),
  'claim.yaml': claim(),
  'class.yaml': storageClass,
});

export const kustomization = (fields) =>
  JSON.stringify({ apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization', ...fields }, null, 2);

/** A base of these files under the overlays dev and prod. */
export const overlaid = (files) => ({
  '.git/HEAD': '',
  ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`base/${name}`, text])),
  'base/kustomization.yaml': kustomization({ resources: Object.keys(files) }),
  'overlays/dev/kustomization.yaml': kustomization({ namespace: 'dev', namePrefix: 'dev-', resources: ['../../base'] }),
  'overlays/prod/kustomization.yaml': kustomization({ namespace: 'prod', resources: ['../../base'] }),
});

export const healthyApp = app(1, { strategy: 'Recreate' });
