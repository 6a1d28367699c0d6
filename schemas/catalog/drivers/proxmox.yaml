id: proxmox
title: Proxmox CSI
provisioners:
  - csi.proxmox.sinextra.dev
dynamic: true
attaches: true
scope: zone
