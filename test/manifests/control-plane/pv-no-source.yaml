# note: A PersistentVolume needs a volume source.
# outcome: fails
# stage: admission
# message: 'The PersistentVolume "vol" is invalid: spec: Required value: must specify a volume type'
# objects: [PersistentVolume/vol]
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol
spec:
  storageClassName: manual
  capacity:
    storage: 10Gi
  accessModes:
    - ReadWriteOnce
