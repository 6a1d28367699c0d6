# note: A PersistentVolume needs access modes.
# outcome: fails
# stage: admission
# message: 'The PersistentVolume "vol" is invalid: spec.accessModes: Required value'
# objects: [PersistentVolume/vol]
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol
spec:
  storageClassName: manual
  capacity:
    storage: 10Gi
  nfs:
    server: nfs.example.com
    path: /exports/vol
