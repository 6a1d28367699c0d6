# note: Two claims together exceed requests.storage.
# outcome: fails
# stage: admission
# message: 'Error from server (Forbidden): error when creating "manifests.yaml": persistentvolumeclaims "logs" is forbidden: exceeded quota: storage, requested: requests.storage=10Gi, used: requests.storage=10Gi, limited: requests.storage=15Gi'
# objects: [PersistentVolumeClaim/data, PersistentVolumeClaim/logs, ResourceQuota/storage]
apiVersion: v1
kind: Namespace
metadata:
  name: team
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: storage
  namespace: team
spec:
  hard:
    requests.storage: 15Gi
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
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: logs
  namespace: team
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
