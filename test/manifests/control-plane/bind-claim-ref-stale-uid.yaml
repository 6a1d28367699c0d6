# note: A claimRef with a stale uid makes the volume Released.
# outcome: fails
# stage: binding
# message: storageclass.storage.k8s.io "manual" not found
# objects: [PersistentVolumeClaim/data, PersistentVolume/vol]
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
  claimRef:
    namespace: default
    name: data
    uid: 6f1c2f0e-7d0a-4b57-9c55-0e1f6a3b9d21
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
