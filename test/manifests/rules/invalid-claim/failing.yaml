apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOncePod, ReadWriteOnce] # expect: error invalid-claim
  resources: { requests: { storage: 1Gi } }
