apiVersion: v1
kind: ResourceQuota
metadata: { name: storage, namespace: a }
spec:
  hard: { requests.storage: 1Gi }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data, namespace: b }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 2Gi } }
