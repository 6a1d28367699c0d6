id: democratic-csi-block
title: "democratic-csi: iSCSI and NVMe-oF"
provisioners: []
dynamic: true
attaches: true
scope: network
fsGroupPolicy: ReadWriteOnceWithFSType
storage: block
defaultFsType: ext4
worldWritable: false
