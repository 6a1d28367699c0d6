names: [aws-ebs-csi-driver]
source:
  - kubernetes-sigs/aws-ebs-csi-driver@429e202e:charts/aws-ebs-csi-driver
creates:
  - when: [values.defaultStorageClass.enabled]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: ebs-csi-default-sc
        annotations:
          storageclass.kubernetes.io/is-default-class: 'true'
      provisioner: ebs.csi.aws.com
      volumeBindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
  - each: values.storageClasses
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(item.name)
        annotations: $(item.annotations|)
      provisioner: ebs.csi.aws.com
      volumeBindingMode: $(item.volumeBindingMode|=WaitForFirstConsumer)
      parameters: $(item.parameters|)
      reclaimPolicy: $(item.reclaimPolicy|)
      allowVolumeExpansion: $(item.allowVolumeExpansion|)
      allowedTopologies: $(item.allowedTopologies|)
      mountOptions: $(item.mountOptions|)
mayCreate:
  - { kinds: [VolumeSnapshotClass], when: [values.volumeSnapshotClasses] }
