id: azure-blob
title: Azure Blob
provisioners: [blob.csi.azure.com]
dynamic: true
attaches: false
scope: network
fsGroupPolicy: ReadWriteOnceWithFSType
storage: fuse
classNames: [azureblob-fuse-premium, azureblob-nfs-premium]
variants:
  - when: { parameters: { protocol: nfs|aznfs|nfsv3 } }
    storage: nfs
