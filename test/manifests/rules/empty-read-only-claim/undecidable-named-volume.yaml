apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: rook-cephfs
  accessModes: [ReadOnlyMany]
  resources: { requests: { storage: 10Gi } }
  volumeName: atlas
