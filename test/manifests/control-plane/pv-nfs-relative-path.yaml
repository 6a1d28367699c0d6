# note: An NFS path must be absolute.
# outcome: fails
# stage: admission
# message: 'The PersistentVolume "vol" is invalid: spec.nfs.path: Invalid value: "exports/data": must be an absolute path'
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
  nfs:
    server: nfs.example.com
    path: exports/data
