# kvlint: . --kubernetes-version 1.99
# unchecked: the field encryption is not in the schema
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
  encryption: strong
