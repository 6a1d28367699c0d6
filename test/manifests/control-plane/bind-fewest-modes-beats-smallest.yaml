# note: The binder prefers fewer access modes over smaller size, so the small claim takes the large volume if it comes first.
# outcome: may-fail
# stage: binding
# message: storageclass.storage.k8s.io "manual" not found
# objects: [PersistentVolumeClaim/data, PersistentVolumeClaim/logs, PersistentVolume/large, PersistentVolume/small]
apiVersion: v1
kind: PersistentVolume
metadata:
  name: large
spec:
  storageClassName: manual
  capacity:
    storage: 100Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs.example.com
    path: /exports/large
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: small
spec:
  storageClassName: manual
  capacity:
    storage: 10Gi
  accessModes:
    - ReadWriteOnce
    - ReadWriteMany
  nfs:
    server: nfs.example.com
    path: /exports/small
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
      storage: 5Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: logs
spec:
  storageClassName: manual
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 50Gi
