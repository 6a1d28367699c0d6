# note: The API server accepts mountOptions on a hostPath PersistentVolume; mounting it was not observed.
# outcome: healthy
# warningOk: true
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
  hostPath:
    path: /mnt/data
  mountOptions:
    - noatime
