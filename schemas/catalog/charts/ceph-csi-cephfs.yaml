names: [ceph-csi-cephfs]
source:
  - ceph/ceph-csi@52fcb7b00:charts/ceph-csi-cephfs/values.yaml
creates:
  - when: [values.storageClass.create]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(values.storageClass.name|=csi-cephfs-sc)
        annotations: $(values.storageClass.annotations|)
      provisioner: $(values.driverName|=cephfs.csi.ceph.com)
      parameters: $(?)
      volumeBindingMode: $(?)
      allowVolumeExpansion: $(values.storageClass.allowVolumeExpansion|?)
      reclaimPolicy: $(values.storageClass.reclaimPolicy|)
mayCreate:
  - { kinds: [VolumeSnapshotClass] }
  - { kinds: [StorageClass], when: [values.storageClasses] }
