# note: With client-side apply the last of two duplicate keys silently wins, and it names a missing class.
# outcome: fails
# stage: binding
# message: storageclass.storage.k8s.io "missing" not found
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
  storageClassName: missing
