apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: s3.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  storageClassName: fast
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteMany]
  csi: { driver: s3.csi.aws.com, volumeHandle: logs, volumeAttributes: { bucketName: logs } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
