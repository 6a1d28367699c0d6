apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteMany] # expect: warning unsupported-access-mode
  csi: { driver: ebs.csi.aws.com, volumeHandle: vol-1 }
