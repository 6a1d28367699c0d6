# note: Reclaim policies are case-sensitive.
# outcome: fails
# stage: admission
# message: 'The PersistentVolume "vol" is invalid: spec.persistentVolumeReclaimPolicy: Unsupported value: "retain": supported values: "Delete", "Recycle", "Retain"'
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
    path: /exports/vol
  persistentVolumeReclaimPolicy: retain
