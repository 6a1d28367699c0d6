apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
parameters:
  tagSpecification_1: team=web
  FSTYPE: xfs
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: drbd }
provisioner: linstor.csi.linbit.com
volumeBindingMode: WaitForFirstConsumer
parameters:
  linstor.csi.linbit.com/storagePool: thin
  property.linstor.csi.linbit.com/DrbdOptions/auto-quorum: suspend-io
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
