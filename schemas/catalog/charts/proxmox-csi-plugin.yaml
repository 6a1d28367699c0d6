names: [proxmox-csi-plugin]
source:
  - sergelogvinov/proxmox-csi-plugin@a7c58ec:charts/proxmox-csi-plugin
creates:
  - each: values.storageClass
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(item.name)
        annotations: $(item.annotations|)
      provisioner: $(values.provisionerName|=csi.proxmox.sinextra.dev)
      allowVolumeExpansion: true
      volumeBindingMode: $(item.volumeBindingMode|=WaitForFirstConsumer)
      parameters: $(?)
      reclaimPolicy: $(item.reclaimPolicy|)
      allowedTopologies: $(item.allowedTopologies|)
      mountOptions: $(item.mountOptions|)
