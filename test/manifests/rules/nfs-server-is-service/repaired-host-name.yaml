apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  capacity: { storage: 10Gi }
  nfs: { server: nas.lan, path: / }
