names: [ceph-csi-rbd]
source:
  - ceph/ceph-csi@52fcb7b00:charts/ceph-csi-rbd/values.yaml
creates:
  - when: [values.storageClass.create]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(values.storageClass.name|=csi-rbd-sc)
        annotations: $(values.storageClass.annotations|)
      provisioner: $(values.driverName|=rbd.csi.ceph.com)
      parameters: $(?)
      volumeBindingMode: $(?)
      allowVolumeExpansion: $(values.storageClass.allowVolumeExpansion|?)
      reclaimPolicy: $(values.storageClass.reclaimPolicy|)
mayCreate:
  - { kinds: [VolumeSnapshotClass] }
  - { kinds: [StorageClass], when: [values.storageClasses] }
