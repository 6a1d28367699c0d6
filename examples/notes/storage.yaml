apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: block
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: notes
  namespace: web
spec:
  storageClassName: block
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 10Gi
