names: [topolvm]
source:
  - topolvm/topolvm@83e3dcee:charts/topolvm
defaults:
  storageClasses:
    - name: topolvm-provisioner
      storageClass: { fsType: xfs, volumeBindingMode: WaitForFirstConsumer, allowVolumeExpansion: true }
creates:
  - each: values.storageClasses
    when: [item.storageClass]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(item.name)
        annotations:
          storageclass.kubernetes.io/is-default-class: $flag(item.storageClass.isDefaultClass)
          ...: $(item.storageClass.annotations)
      provisioner: { $if: values.useLegacy, $then: topolvm.cybozu.com, $else: topolvm.io }
      parameters: { csi.storage.k8s.io/fstype: $(item.storageClass.fsType|), ...: $(item.storageClass.additionalParameters) }
      reclaimPolicy: $(item.storageClass.reclaimPolicy|)
      volumeBindingMode: $(item.storageClass.volumeBindingMode|)
      allowVolumeExpansion: $(item.storageClass.allowVolumeExpansion|)
