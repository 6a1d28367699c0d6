apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
  annotations: { storageclass.kubernetes.io/is-default-class: "True" }
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec: # expect: warning default-class-missing
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
