# note: If it comes first, the claim without a selector takes the only volume that the other claim can use.
# outcome: may-fail
# stage: binding
# message: storageclass.storage.k8s.io "manual" not found
# objects: [PersistentVolumeClaim/data, PersistentVolumeClaim/logs, PersistentVolume/gold]
apiVersion: v1
kind: PersistentVolume
metadata:
  name: gold
  labels:
    tier: gold
spec:
  storageClassName: manual
  capacity:
    storage: 10Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs.example.com
    path: /exports/gold
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: plain
spec:
  storageClassName: manual
  capacity:
    storage: 20Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs.example.com
    path: /exports/plain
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
  selector:
    matchLabels:
      tier: gold
