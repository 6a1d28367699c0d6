apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${APP}
spec:
  accessModes:
    - ${VOLUME_MODE:=ReadWriteOnce}
  storageClassName: ${VOLUME_CLASS:=fast-block} # expect: warning class-missing
  resources:
    requests:
      storage: ${VOLUME_SIZE:=2Gi}
