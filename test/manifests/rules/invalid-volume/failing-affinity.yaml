apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/disk }
  nodeAffinity: { required: { nodeSelectorTerms: [] } } # expect: error invalid-volume
