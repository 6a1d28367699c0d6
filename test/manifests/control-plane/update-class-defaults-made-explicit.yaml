# note: Writing out the default values is not a change.
# outcome: healthy
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
volumeBindingMode: Immediate
reclaimPolicy: Delete
