# kvlint: . --complete --namespace web
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: local }
provisioner: kubernetes.io/no-provisioner
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: local # expect: error no-matching-volume
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
