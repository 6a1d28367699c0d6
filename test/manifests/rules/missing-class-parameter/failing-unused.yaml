apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: nfs.csi.k8s.io
volumeBindingMode: WaitForFirstConsumer
parameters: # expect: warning missing-class-parameter
  share: /exports
