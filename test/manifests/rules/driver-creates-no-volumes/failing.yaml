apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: s3.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast # expect: warning driver-creates-no-volumes
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
