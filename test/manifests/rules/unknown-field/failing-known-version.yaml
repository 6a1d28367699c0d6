# kvlint: . --kubernetes-version 1.30
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
  encryption: strong # expect: error unknown-field
