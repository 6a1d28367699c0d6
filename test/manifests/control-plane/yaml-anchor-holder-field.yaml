# note: A top-level field that only holds an anchor is still an unknown field.
# outcome: fails
# stage: admission
# message: 'Error from server (BadRequest): error when creating "manifests.yaml": PersistentVolumeClaim in version "v1" cannot be handled as a PersistentVolumeClaim: strict decoding error: unknown field "x-size"'
# objects: [PersistentVolumeClaim/data]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
x-size: &size 10Gi
metadata:
  name: data
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: *size
