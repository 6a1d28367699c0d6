apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: k8s.io/minikube-hostpath
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
  selector: { matchLabels: { role: index } }
