apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data, namespace: a }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
  storageClassName: fast
