apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [RWO] # expect: error unsupported-value
  resources: { requests: { storage: 1Gi } }
