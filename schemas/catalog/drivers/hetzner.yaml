id: hetzner
title: Hetzner Cloud Volumes
provisioners:
  - csi.hetzner.cloud
dynamic: true
attaches: true
scope: zone
