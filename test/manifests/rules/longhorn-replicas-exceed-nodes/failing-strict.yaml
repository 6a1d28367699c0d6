# kvlint: . --complete
apiVersion: v1
kind: Node
metadata: { name: birch, labels: { kubernetes.io/hostname: birch } }
---
apiVersion: v1
kind: Node
metadata: { name: cedar, labels: { kubernetes.io/hostname: cedar } }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: longhorn, namespace: storage }
spec:
  chart:
    spec: { chart: longhorn, version: 1.9.1, sourceRef: { kind: HelmRepository, name: charts } }
  values:
    defaultSettings: { allowVolumeCreationWithDegradedAvailability: false }
    persistence: { createStorageClass: false }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: replicated }
provisioner: driver.longhorn.io
parameters: { numberOfReplicas: "3" } # expect: error longhorn-replicas-exceed-nodes
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: replicated
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
