names: [democratic-csi]
source:
  - democratic-csi/charts@79a3c02:stable/democratic-csi
creates:
  - each: values.storageClasses
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(item.name)
        annotations:
          storageclass.kubernetes.io/is-default-class: $flag(item.defaultClass)
          ...: $(item.annotations)
      provisioner: $(values.csiDriver.name|?)
      parameters: $(?)
      reclaimPolicy: $(item.reclaimPolicy|)
      volumeBindingMode: $(item.volumeBindingMode|)
      allowVolumeExpansion: $(item.allowVolumeExpansion|)
      allowedTopologies: $(item.allowedTopologies|)
      mountOptions: $(item.mountOptions|)
mayCreate:
  - { kinds: [VolumeSnapshotClass], when: [values.volumeSnapshotClasses] }
