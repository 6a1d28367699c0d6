apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec: # expect: error invalid-volume-source
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
