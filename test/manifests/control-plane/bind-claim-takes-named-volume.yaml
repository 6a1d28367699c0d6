# note: volumeName does not reserve a volume, so an earlier claim can take it.
# outcome: may-fail
# stage: binding
# message: volume "first" already bound to a different claim.
# objects: [PersistentVolumeClaim/data, PersistentVolumeClaim/logs, PersistentVolume/first]
apiVersion: v1
kind: PersistentVolume
metadata:
  name: first
spec:
  storageClassName: manual
  capacity:
    storage: 10Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs.example.com
    path: /exports/first
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: second
spec:
  storageClassName: manual
  capacity:
    storage: 20Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs.example.com
    path: /exports/second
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
      storage: 10Gi
  volumeName: first
