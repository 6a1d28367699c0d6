apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: ${MODES}
  resources: { requests: { storage: 1Gi } }
  storageClassName: ${CLASS}
