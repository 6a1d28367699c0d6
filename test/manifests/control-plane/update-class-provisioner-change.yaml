# note: provisioner is immutable.
# outcome: fails
# stage: update
# message: 'The StorageClass "fast" is invalid: provisioner: Forbidden: updates to provisioner are forbidden.'
# objects: [StorageClass/fast]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: file.csi.example.com
