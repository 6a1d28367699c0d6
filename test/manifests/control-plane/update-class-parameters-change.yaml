# note: parameters are immutable.
# outcome: fails
# stage: update
# message: 'The StorageClass "fast" is invalid: parameters: Forbidden: updates to parameters are forbidden.'
# objects: [StorageClass/fast]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
parameters:
  type: gp3
