# kvlint: . --complete --namespace web
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast # expect: error class-missing
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
