apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteMany]
  csi: { driver: efs.csi.aws.co, volumeHandle: fs-1 } # expect: warning unknown-provisioner
