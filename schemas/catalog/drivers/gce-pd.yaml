id: gce-pd
title: GCE Persistent Disk and Hyperdisk
provisioners:
  - pd.csi.storage.gke.io
dynamic: true
attaches: true
scope: zone
