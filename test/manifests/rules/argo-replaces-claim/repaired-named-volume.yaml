apiVersion: v1
kind: PersistentVolume
metadata: { name: notes }
spec:
  storageClassName: static
  accessModes: [ReadWriteOnce]
  capacity: { storage: 10Gi }
  nfs: { server: 192.0.2.40, path: /export/data }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  annotations:
    argocd.argoproj.io/sync-options: Replace=true
spec:
  storageClassName: static
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
  volumeName: notes
