apiVersion: v1
kind: Secret
metadata: { name: filer, namespace: storage }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: nfs.csi.k8s.io
volumeBindingMode: WaitForFirstConsumer
parameters:
  server: filer.example.com
  share: /exports
  csi.storage.k8s.io/provisioner-secret-name: filer
  csi.storage.k8s.io/provisioner-secret-namespace: kube-system # expect: warning provisioner-secret-in-other-namespace
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
