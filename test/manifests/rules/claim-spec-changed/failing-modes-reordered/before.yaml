apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce, ReadWriteMany]
  resources: { requests: { storage: 1Gi } }
