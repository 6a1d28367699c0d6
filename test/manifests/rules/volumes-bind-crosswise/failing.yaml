apiVersion: v1
kind: PersistentVolume
metadata: { name: music }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  capacity: { storage: 10Gi }
  nfs: { server: 192.0.2.40, path: /export/music }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: photos }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  capacity: { storage: 10Gi }
  nfs: { server: 192.0.2.40, path: /export/photos }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: music }
spec: # expect: warning volumes-bind-crosswise
  storageClassName: static
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: photos }
spec: # expect: warning volumes-bind-crosswise
  storageClassName: static
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
