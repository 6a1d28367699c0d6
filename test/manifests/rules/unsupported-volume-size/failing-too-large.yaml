# kvlint: . --platform doks
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 20Ti } } # expect: error unsupported-volume-size
