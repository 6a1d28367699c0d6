apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec: # expect: warning invalid-claim
  resources: { requests: { storage: 20Gi } }
