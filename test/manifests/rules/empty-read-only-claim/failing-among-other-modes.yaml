apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: ceph-filesystem
  accessModes: [ReadWriteMany, ReadOnlyMany] # expect: error empty-read-only-claim
  resources: { requests: { storage: 10Gi } }
