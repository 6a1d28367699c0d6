id: gcp-filestore
title: Google Filestore
provisioners:
  - filestore.csi.storage.gke.io
dynamic: true
attaches: false
scope: network
