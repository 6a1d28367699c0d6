apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: ceph.rook.io/block # expect: warning rook-flexvolume-removed
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
