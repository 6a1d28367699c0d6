# note: volumeMode is case-sensitive.
# outcome: fails
# stage: admission
# message: 'The PersistentVolumeClaim "data" is invalid: spec.volumeMode: Unsupported value: "block": supported values: "Block", "Filesystem"'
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
    requests:
      storage: 10Gi
  volumeMode: block
