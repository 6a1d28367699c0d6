# note: ReadWriteOncePod cannot be combined with another mode on a claim.
# outcome: fails
# stage: admission
# message: 'The PersistentVolumeClaim "data" is invalid: spec.accessModes: Forbidden: may not use ReadWriteOncePod with other access modes'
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
    - ReadWriteOncePod
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
