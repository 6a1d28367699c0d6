apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: driver.longhorn.io
volumeBindingMode: WaitForFirstConsumer
parameters:
  dataLocality: strict-local
  numberOfReplicas: '1'
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteMany] # expect: error unsupported-access-mode
  resources: { requests: { storage: 10Gi } }
