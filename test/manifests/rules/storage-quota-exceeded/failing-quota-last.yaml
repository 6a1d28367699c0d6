apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } } # expect: warning storage-quota-exceeded
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: storage }
spec:
  hard: { requests.storage: 10G }
