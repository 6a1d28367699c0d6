apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: driver.longhorn.io
volumeBindingMode: WaitForFirstConsumer
parameters:
  csi.storage.k8s.io/node-stage-secret-name: volume-key
  csi.storage.k8s.io/node-stage-secret-namespace: '' # expect: error invalid-class-secret
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
