apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: bulk
  accessModes: [ReadOnlyMany] # expect: warning empty-read-only-claim
  resources: { requests: { storage: 10Gi } }
