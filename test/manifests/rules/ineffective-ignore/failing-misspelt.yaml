# kvlint-ignore local-volume-without-node-afinity: a webhook adds it # expect: warning ineffective-ignore
apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/disk } # expect: error local-volume-without-node-affinity
