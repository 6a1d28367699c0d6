apiVersion: v1
kind: PersistentVolume
metadata: { name: archived }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/archived }
