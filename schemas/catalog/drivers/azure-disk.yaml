id: azure-disk
title: Azure Disk
provisioners:
  - disk.csi.azure.com
dynamic: true
attaches: true
scope: zone
