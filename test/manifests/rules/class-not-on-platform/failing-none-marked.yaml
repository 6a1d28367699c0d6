# kvlint: . --platform talos
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: disk
provisioner: csi.hetzner.cloud
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec: # expect: warning class-not-on-platform
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
