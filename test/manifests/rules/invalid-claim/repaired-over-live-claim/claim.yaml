# kvlint: claim.yaml --cluster live.yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  resources: { requests: { storage: 1Gi } }
