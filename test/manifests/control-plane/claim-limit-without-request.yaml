# note: A storage limit does not stand in for the required request.
# outcome: fails
# stage: admission
# message: 'The PersistentVolumeClaim "data" is invalid: spec.resources[storage]: Required value'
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
  accessModes:
    - ReadWriteOnce
  resources:
    limits:
      storage: 10Gi
