# note: The only volume is reserved for a claim in another namespace.
# outcome: fails
# stage: binding
# message: storageclass.storage.k8s.io "manual" not found
# objects: [PersistentVolumeClaim/data, PersistentVolume/vol]
apiVersion: v1
kind: Namespace
metadata:
  name: team
---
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
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: team
spec:
  storageClassName: manual
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
