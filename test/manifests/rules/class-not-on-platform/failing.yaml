# kvlint: . --platform k3s
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: standard # expect: warning class-not-on-platform
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
