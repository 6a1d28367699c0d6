names: [nfs-subdir-external-provisioner]
source:
  - kubernetes-sigs/nfs-subdir-external-provisioner@59a3ca2:charts/nfs-subdir-external-provisioner
defaults:
  storageClass:
    create: true
    name: nfs-client
    allowVolumeExpansion: true
    reclaimPolicy: Delete
    volumeBindingMode: Immediate
    archiveOnDelete: true
creates:
  - when: [values.storageClass.create]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(values.storageClass.name)
        annotations:
          storageclass.kubernetes.io/is-default-class: $flag(values.storageClass.defaultClass)
          ...: $(values.storageClass.annotations)
      provisioner: $(values.storageClass.provisionerName|release.provisioner)
      mountOptions: $(values.nfs.mountOptions|)
      allowVolumeExpansion: $(values.storageClass.allowVolumeExpansion|)
      reclaimPolicy: $(values.storageClass.reclaimPolicy|)
      volumeBindingMode: $(values.storageClass.volumeBindingMode|)
      parameters:
        archiveOnDelete: $text(values.storageClass.archiveOnDelete)
        pathPattern: $text(values.storageClass.pathPattern|)
        onDelete: $text(values.storageClass.onDelete|)
