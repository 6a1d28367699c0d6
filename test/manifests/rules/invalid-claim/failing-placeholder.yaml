apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: CLAIM_NAME } # expect: warning invalid-claim
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
