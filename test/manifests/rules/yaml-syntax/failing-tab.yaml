apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
	accessModes: [ReadWriteOnce] # expect: error yaml-syntax
  resources: { requests: { storage: 1Gi } }
