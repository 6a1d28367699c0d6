apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: rancher.io/local-path
volumeBindingMode: WaitForFirstConsumer
parameters:
  pathPattern: '{{ .PVC.Name }}' # expect: warning invalid-class-parameter
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
