# note: accessModes must be a list.
# outcome: fails
# stage: admission
# message: 'Error from server (BadRequest): error when creating "manifests.yaml": PersistentVolumeClaim in version "v1" cannot be handled as a PersistentVolumeClaim: json: cannot unmarshal string into Go struct field PersistentVolumeClaimSpec.spec.accessModes of type []v1.PersistentVolumeAccessMode'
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
  accessModes: ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
