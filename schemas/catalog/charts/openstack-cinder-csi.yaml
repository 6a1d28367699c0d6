names: [openstack-cinder-csi]
source:
  - kubernetes/cloud-provider-openstack@c453fb7c9:charts/cinder-csi-plugin
defaults:
  storageClass: { enabled: true }
creates:
  - when: [values.storageClass.enabled]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: csi-cinder-sc-delete
        annotations:
          storageclass.kubernetes.io/is-default-class: $flag(values.storageClass.delete.isDefault)
      provisioner: cinder.csi.openstack.org
      reclaimPolicy: Delete
      allowVolumeExpansion: $(?)
      volumeBindingMode: $(?)
  - when: [values.storageClass.enabled]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: csi-cinder-sc-retain
        annotations:
          storageclass.kubernetes.io/is-default-class: $flag(values.storageClass.retain.isDefault)
      provisioner: cinder.csi.openstack.org
      reclaimPolicy: Retain
      allowVolumeExpansion: $(?)
      volumeBindingMode: $(?)
mayCreate:
  - { kinds: [StorageClass, VolumeSnapshotClass], when: [values.storageClass.custom] }
