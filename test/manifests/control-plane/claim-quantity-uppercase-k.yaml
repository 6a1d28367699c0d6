# note: The decimal kilo suffix is k, not K.
# outcome: fails
# stage: admission
# message: "Error from server (BadRequest): error when creating \"manifests.yaml\": PersistentVolumeClaim in version \"v1\" cannot be handled as a PersistentVolumeClaim: unable to parse quantity's suffix"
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
      storage: 500K
