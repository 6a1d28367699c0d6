# kvlint: . --complete --namespace web
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: local }
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: a }
spec:
  storageClassName: local
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/a }
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [a] }]
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: b }
spec:
  storageClassName: local
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/b }
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [b] }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  replicas: 2 # expect: error too-few-volumes
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      nodeSelector: { kubernetes.io/hostname: a }
      containers: [{ name: app, image: example/app, volumeMounts: [{ name: data, mountPath: /data }] }]
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        storageClassName: local
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 10Gi } }
