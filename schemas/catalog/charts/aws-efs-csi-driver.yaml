names: [aws-efs-csi-driver]
source:
  - kubernetes-sigs/aws-efs-csi-driver@a4fc6760:charts/aws-efs-csi-driver
creates:
  - each: values.storageClasses
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(item.name)
        annotations: $(item.annotations|)
      provisioner: efs.csi.aws.com
      allowVolumeExpansion: $(?)
      parameters: $(item.parameters|)
      reclaimPolicy: $(item.reclaimPolicy|)
      volumeBindingMode: $(item.volumeBindingMode|)
      mountOptions: $(item.mountOptions|)
