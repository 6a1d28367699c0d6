id: hetzner
title: Hetzner Cloud Volumes
provisioners: [csi.hetzner.cloud]
dynamic: true
attaches: true
scope: zone
fsGroupPolicy: File
storage: block
defaultFsType: ext4
worldWritable: false
classNames: [hcloud-volumes]
