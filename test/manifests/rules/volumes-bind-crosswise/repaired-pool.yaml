apiVersion: v1
kind: PersistentVolume
metadata: { name: disk-1 }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  capacity: { storage: 10Gi }
  nfs: { server: 192.0.2.40, path: /export/1 }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: disk-2 }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  capacity: { storage: 10Gi }
  nfs: { server: 192.0.2.40, path: /export/2 }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: music }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: photos }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
