apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: CLAIM_NAME }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: DISK_SIZE } }
