# note: The request exceeds the LimitRange maximum.
# outcome: fails
# stage: admission
# message: 'Error from server (Forbidden): error when creating "manifests.yaml": persistentvolumeclaims "data" is forbidden: maximum storage usage per PersistentVolumeClaim is 10G, but request is 10Gi'
# objects: [PersistentVolumeClaim/data, LimitRange/storage]
apiVersion: v1
kind: Namespace
metadata:
  name: team
---
apiVersion: v1
kind: LimitRange
metadata:
  name: storage
  namespace: team
spec:
  limits:
    - type: PersistentVolumeClaim
      max:
        storage: 10G
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: team
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
