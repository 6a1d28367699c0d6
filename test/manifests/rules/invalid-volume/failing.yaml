apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec: # expect: error invalid-volume
  accessModes: [ReadWriteOnce]
  nfs: { server: nas, path: /export }
