# note: A quoted true is not valid for a boolean field.
# outcome: fails
# stage: admission
# message: 'Error from server (BadRequest): error when creating "manifests.yaml": StorageClass in version "v1" cannot be handled as a StorageClass: json: cannot unmarshal string into Go struct field StorageClass.allowVolumeExpansion of type bool'
# objects: [StorageClass/fast]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
allowVolumeExpansion: "true"
