apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteMany]
  csi:
    driver: s3.csi.aws.com
    volumeHandle: logs
    volumeAttributes: { bucketName: logs }
