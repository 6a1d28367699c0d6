apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1073741824 } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: share }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1 } }
