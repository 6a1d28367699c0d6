# note: ReadWriteOncePod cannot be combined with another mode on a PersistentVolume.
# outcome: fails
# stage: admission
# message: 'The PersistentVolume "vol" is invalid: spec.accessModes: Forbidden: may not use ReadWriteOncePod with other access modes'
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
    - ReadWriteOncePod
    - ReadWriteOnce
  csi:
    driver: disk.csi.example.com
    volumeHandle: vol-0001
