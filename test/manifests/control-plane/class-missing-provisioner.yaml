# note: A StorageClass needs a provisioner.
# outcome: fails
# stage: admission
# message: 'The StorageClass "fast" is invalid: provisioner: Required value'
# objects: [StorageClass/fast]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
