# kvlint: . --platform k3s
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteMany] # expect: error unsupported-access-mode
  resources: { requests: { storage: 10Gi } }
