# note: A class with an empty parameters map is created, but applying the same file again is refused.
# outcome: fails
# stage: update
# message: 'The StorageClass "fast" is invalid: parameters: Forbidden: updates to parameters are forbidden.'
# objects: [StorageClass/fast]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
parameters: {}
