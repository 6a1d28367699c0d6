id: azure-blob
title: Azure Blob
provisioners:
  - blob.csi.azure.com
dynamic: true
attaches: false
scope: network
