# kvlint: . --platform talos
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: disk
  annotations: { storageclass.kubernetes.io/is-default-class: "true" }
provisioner: csi.hetzner.cloud
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
