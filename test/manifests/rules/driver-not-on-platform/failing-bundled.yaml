# kvlint: . --platform k3s
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: k8s.io/minikube-hostpath # expect: warning driver-not-on-platform
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
