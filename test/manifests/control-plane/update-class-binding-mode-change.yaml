# note: volumeBindingMode is immutable, and it had defaulted to Immediate.
# outcome: fails
# stage: update
# message: 'The StorageClass "fast" is invalid: volumeBindingMode: Invalid value: "WaitForFirstConsumer": field is immutable'
# objects: [StorageClass/fast]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
