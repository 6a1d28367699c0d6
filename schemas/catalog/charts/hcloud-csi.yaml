names: [hcloud-csi]
source:
  - hetznercloud/csi-driver@53ead0b:chart
defaults:
  storageClasses: [{ name: hcloud-volumes, defaultStorageClass: true, reclaimPolicy: Delete }]
creates:
  - each: values.storageClasses
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(item.name)
        annotations:
          storageclass.kubernetes.io/is-default-class: $flag(item.defaultStorageClass)
      provisioner: csi.hetzner.cloud
      volumeBindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      parameters: $(item.extraParameters|)
      reclaimPolicy: $(item.reclaimPolicy|)
