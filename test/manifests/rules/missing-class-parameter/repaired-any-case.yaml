apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: nfs.csi.k8s.io
volumeBindingMode: WaitForFirstConsumer
parameters:
  Server: filer.example.com
  SHARE: /exports
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
