# kvlint: after.yaml --base before.yaml
# unchecked: the size of a claim may have changed
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: "${SIZE}" } }
