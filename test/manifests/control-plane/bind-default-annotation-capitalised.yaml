# note: Only the exact string true marks a default class.
# outcome: fails
# stage: binding
# message: no persistent volumes available for this claim and no storage class is set
# objects: [PersistentVolumeClaim/data, StorageClass/fast]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
  annotations:
    storageclass.kubernetes.io/is-default-class: 'True'
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
