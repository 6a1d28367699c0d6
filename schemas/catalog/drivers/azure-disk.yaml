id: azure-disk
title: Azure Disk
provisioners: [disk.csi.azure.com, kubernetes.io/azure-disk]
dynamic: true
attaches: true
scope: zone
fsGroupPolicy: File
storage: block
defaultFsType: ext4
worldWritable: false
classNames: [managed-csi, managed-csi-premium, managed-premium, managed-csi-premium-v2]
variants:
  - when: { parameters: { skuName: .*_ZRS } }
    scope: region
  - when: { parameters: { storageAccountType: .*_ZRS } }
    scope: region
