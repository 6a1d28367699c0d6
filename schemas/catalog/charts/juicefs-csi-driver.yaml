names: [juicefs-csi-driver]
source:
  - juicedata/charts@cd1c75d:charts/juicefs-csi-driver/values.yaml
creates:
  - each: values.storageClasses
    when: [item.enabled]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(item.name)
        annotations: $(item.annotations|)
      provisioner: csi.juicefs.com
      parameters: $(?)
      volumeBindingMode: $(?)
      allowVolumeExpansion: $(item.allowVolumeExpansion|?)
      reclaimPolicy: $(item.reclaimPolicy|)
