apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  capacity: ${CAPACITY}
  accessModes: [ReadWriteOnce]
  nfs: { server: nas, path: /export }
