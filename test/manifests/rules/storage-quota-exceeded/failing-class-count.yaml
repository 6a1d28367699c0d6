apiVersion: v1
kind: ResourceQuota
metadata: { name: storage }
spec:
  hard: { fast.storageclass.storage.k8s.io/persistentvolumeclaims: 1 }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
  storageClassName: fast
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: other }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
  storageClassName: slow
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: logs }
spec: # expect: error storage-quota-exceeded
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
  storageClassName: fast
