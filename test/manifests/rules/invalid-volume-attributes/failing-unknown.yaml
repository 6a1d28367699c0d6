apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteMany]
  csi:
    driver: efs.csi.aws.com
    volumeHandle: fs-1
    volumeAttributes:
      encryptInTransport: 'true' # expect: warning invalid-volume-attributes
      crossAcount: 'true' # expect: error invalid-volume-attributes
