id: azure-file
title: Azure Files
provisioners: [file.csi.azure.com, kubernetes.io/azure-file]
dynamic: true
attaches: false
scope: network
fsGroupPolicy: Driver
storage: smb
worldWritable: true
classNames: [azurefile, azurefile-csi, azurefile-csi-premium, azurefile-premium]
variants:
  - when: { parameters: { protocol: nfs } }
    storage: nfs
  - when: { fsType: nfs }
    storage: nfs
