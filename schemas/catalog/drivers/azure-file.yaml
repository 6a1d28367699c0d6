id: azure-file
title: Azure Files
provisioners:
  - file.csi.azure.com
dynamic: true
attaches: false
scope: network
