# kvlint: after.yaml --base before.yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteMany, ReadWriteOnce] # expect: error claim-spec-changed
  resources: { requests: { storage: 1Gi } }
