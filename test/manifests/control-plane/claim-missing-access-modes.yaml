# note: A claim needs access modes.
# outcome: fails
# stage: admission
# message: 'The PersistentVolumeClaim "data" is invalid: spec.accessModes: Required value: at least 1 access mode is required'
# objects: [PersistentVolumeClaim/data]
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
spec:
  storageClassName: fast
  resources:
    requests:
      storage: 10Gi
