# kvlint: after.yaml --base before.yaml
# unchecked: whether its class allows that is not known
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 2Gi } }
  storageClassName: fast
