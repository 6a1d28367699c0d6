names: [localpv-provisioner]
source:
  - openebs/dynamic-localpv-provisioner@2f165df:deploy/helm/charts
defaults:
  localpv: { basePath: /var/openebs/local }
  hostpathClass: { enabled: true, name: openebs-hostpath, reclaimPolicy: Delete }
creates:
  - when: [values.hostpathClass.enabled]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: $(values.hostpathClass.name)
        annotations:
          storageclass.kubernetes.io/is-default-class: $flag(values.hostpathClass.isDefaultClass)
          openebs.io/cas-type: local
          cas.openebs.io/config: |
            - name: StorageType
              value: hostpath
            - name: BasePath
              value: $(values.hostpathClass.basePath|values.localpv.basePath)
      provisioner: openebs.io/local
      volumeBindingMode: WaitForFirstConsumer
      reclaimPolicy: $(values.hostpathClass.reclaimPolicy|)
mayCreate:
  # Before version 4.
  - { kinds: [StorageClass], names: ^openebs-device$ }
