# note: The order of parameters does not matter.
# outcome: healthy
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
parameters:
  fsType: ext4
  type: gp3
