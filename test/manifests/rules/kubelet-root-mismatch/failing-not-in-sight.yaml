# kvlint: . --platform microk8s
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: nfs.csi.k8s.io # expect: warning kubelet-root-mismatch
volumeBindingMode: WaitForFirstConsumer
parameters:
  server: filer.example.com
  share: /exports
