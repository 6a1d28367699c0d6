# note: metadata.namespace on a PersistentVolume is ignored, and a claim in another namespace binds it.
# outcome: healthy
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol
  namespace: other
spec:
  storageClassName: manual
  capacity:
    storage: 10Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs.example.com
    path: /exports/vol
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: manual
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
