names: [local-path-provisioner]
source:
  - rancher/local-path-provisioner@9fa2a62e:deploy/chart/local-path-provisioner
defaults:
  storageClass:
    create: true
    name: local-path
    defaultVolumeType: hostPath
    reclaimPolicy: Delete
    volumeBindingMode: WaitForFirstConsumer
creates:
  - when: [values.storageClass.create, not values.storageClassConfigs]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(values.storageClass.name)
        annotations:
          storageclass.kubernetes.io/is-default-class: $flag(values.storageClass.defaultClass)
          defaultVolumeType: $(values.storageClass.defaultVolumeType|)
          ...: $(values.storageClass.annotations)
      provisioner: $(values.storageClass.provisionerName|release.provisioner)
      allowVolumeExpansion: true
      volumeBindingMode: $(values.storageClass.volumeBindingMode|)
      reclaimPolicy: $(values.storageClass.reclaimPolicy|)
      allowedTopologies: $(values.storageClass.allowedTopologies|)
  - each: values.storageClassConfigs
    when: [item.storageClass.create]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(key)
        annotations:
          storageclass.kubernetes.io/is-default-class: $flag(item.storageClass.defaultClass)
          defaultVolumeType: $(item.storageClass.defaultVolumeType|)
          ...: $(item.storageClass.annotations)
      provisioner: $(values.storageClass.provisionerName|release.provisioner)
      allowVolumeExpansion: true
      volumeBindingMode: $(item.storageClass.volumeBindingMode|)
      reclaimPolicy: $(item.storageClass.reclaimPolicy|)
      allowedTopologies: $(item.storageClass.allowedTopologies|)
