# note: Recycle is not accepted on a StorageClass.
# outcome: fails
# stage: admission
# message: 'The StorageClass "fast" is invalid: reclaimPolicy: Unsupported value: "Recycle": supported values: "Delete", "Retain"'
# objects: [StorageClass/fast]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
reclaimPolicy: Recycle
