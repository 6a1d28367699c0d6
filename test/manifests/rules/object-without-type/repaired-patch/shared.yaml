kind: PersistentVolumeClaim
metadata: { name: any }
spec:
  accessModes: [ReadWriteMany]
