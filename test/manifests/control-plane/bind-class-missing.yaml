# note: The claim names a class that does not exist and that no volume carries.
# outcome: fails
# stage: binding
# message: storageclass.storage.k8s.io "fats" not found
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
  storageClassName: fats
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
