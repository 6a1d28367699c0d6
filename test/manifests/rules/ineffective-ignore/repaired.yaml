# kvlint-ignore local-volume-without-node-affinity: a webhook adds it
apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/disk }
