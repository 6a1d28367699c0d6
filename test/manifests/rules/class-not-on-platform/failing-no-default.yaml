# kvlint: . --platform eks
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec: # expect: warning class-not-on-platform
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
