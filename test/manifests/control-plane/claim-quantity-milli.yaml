# note: 500m is half a byte, yet the claim is accepted and binds.
# outcome: healthy
# warningOk: true
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol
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
      storage: 500m
