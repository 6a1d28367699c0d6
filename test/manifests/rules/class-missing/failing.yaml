apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast-ssd }
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast-sdd # expect: warning class-missing
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
