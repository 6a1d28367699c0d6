apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: efs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
parameters:
  provisioningMode: efs-ap
  fileSystemId: fs-1
  csi.storage.k8s.io/fstype: ext4 # expect: error invalid-class-parameter
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
