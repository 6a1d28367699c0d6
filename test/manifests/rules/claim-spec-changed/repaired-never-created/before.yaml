apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOncePod, ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
