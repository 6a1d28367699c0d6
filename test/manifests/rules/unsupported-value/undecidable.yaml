apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: ["${MODE}"]
  resources: { requests: { storage: 1Gi } }
