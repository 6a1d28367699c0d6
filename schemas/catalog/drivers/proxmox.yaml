id: proxmox
title: Proxmox CSI
provisioners: [csi.proxmox.sinextra.dev]
dynamic: true
attaches: true
scope: zone
fsGroupPolicy: ReadWriteOnceWithFSType
storage: block
defaultFsType: ext4
worldWritable: false
