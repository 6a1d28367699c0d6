names: [mayastor]
source:
  - openebs/mayastor-extensions@5c0033a:chart
defaults:
  storageClass: { enabled: true, nameSuffix: single-replica }
creates:
  - when: [values.storageClass.enabled]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(release.name)-$(values.storageClass.nameSuffix)
        annotations:
          storageclass.kubernetes.io/is-default-class: $flag(values.storageClass.default)
      provisioner: io.openebs.csi-mayastor
      allowVolumeExpansion: $(?)
      parameters: $(?)
mayCreate:
  - { kinds: [StorageClass], names: -localpv$ }
