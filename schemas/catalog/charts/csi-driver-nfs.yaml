names: [csi-driver-nfs]
source:
  - kubernetes-csi/csi-driver-nfs@d3b27c00:charts/latest/csi-driver-nfs
creates:
  - when: [values.storageClass.create]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(values.storageClass.name|=nfs-csi)
        annotations: $(values.storageClass.annotations|)
      provisioner: $(values.driver.name|=nfs.csi.k8s.io)
      allowVolumeExpansion: $(?)
      parameters: $(values.storageClass.parameters|)
      reclaimPolicy: $(values.storageClass.reclaimPolicy|)
      volumeBindingMode: $(values.storageClass.volumeBindingMode|)
      mountOptions: $(values.storageClass.mountOptions|)
  - each: values.storageClasses
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(item.name)
        annotations: $(item.annotations|)
      provisioner: $(values.driver.name|=nfs.csi.k8s.io)
      allowVolumeExpansion: $(?)
      parameters: $(item.parameters|)
      reclaimPolicy: $(item.reclaimPolicy|)
      volumeBindingMode: $(item.volumeBindingMode|)
      mountOptions: $(item.mountOptions|)
mayCreate:
  - { kinds: [VolumeSnapshotClass], when: [values.volumeSnapshotClass.create] }
