# note: With both claimRef and volumeName the pair binds although class, capacity and access modes all differ.
# outcome: healthy
# warningOk: true
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol
spec:
  storageClassName: archive
  capacity:
    storage: 5Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs.example.com
    path: /exports/vol
  claimRef:
    namespace: default
    name: data
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: manual
  accessModes:
    - ReadWriteMany
  resources:
    requests:
      storage: 10Gi
  volumeName: vol
