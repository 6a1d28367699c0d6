# note: volumeBindingMode must be Immediate or WaitForFirstConsumer.
# outcome: fails
# stage: admission
# message: 'The StorageClass "fast" is invalid: volumeBindingMode: Unsupported value: "WaitForConsumer": supported values: "Immediate", "WaitForFirstConsumer"'
# objects: [StorageClass/fast]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
volumeBindingMode: WaitForConsumer
