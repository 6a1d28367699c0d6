names: [csi-driver-smb]
source:
  - kubernetes-csi/csi-driver-smb@95c696805:charts/latest/csi-driver-smb
creates:
  - each: values.storageClasses
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(item.name)
        annotations: $(item.annotations|)
      provisioner: $(values.driver.name|=smb.csi.k8s.io)
      allowVolumeExpansion: $(?)
      parameters: $(item.parameters|)
      reclaimPolicy: $(item.reclaimPolicy|)
      volumeBindingMode: $(item.volumeBindingMode|)
      mountOptions: $(item.mountOptions|)
