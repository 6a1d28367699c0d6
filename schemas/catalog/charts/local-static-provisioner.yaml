names: [local-static-provisioner]
source:
  - kubernetes-sigs/sig-storage-local-static-provisioner@6cbe253c:helm/provisioner
creates:
  - each: values.classes
    when: [item.storageClass]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(item.name)
        annotations:
          storageclass.kubernetes.io/is-default-class: $flag(item.storageClass.isDefaultClass)
      provisioner: $(item.storageClass.provisioner|=kubernetes.io/no-provisioner)
      volumeBindingMode: WaitForFirstConsumer
      reclaimPolicy: $(item.storageClass.reclaimPolicy|)
mayCreate:
  # One for each disk that it discovers.
  - { kinds: [PersistentVolume] }
