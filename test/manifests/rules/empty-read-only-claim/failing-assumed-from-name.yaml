apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: rook-cephfs
  accessModes: [ReadOnlyMany] # expect: error empty-read-only-claim
  resources: { requests: { storage: 10Gi } }
