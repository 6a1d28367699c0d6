id: openebs-lvm
title: OpenEBS Local PV LVM
provisioners: [local.csi.openebs.io]
dynamic: true
attaches: false
scope: node
fsGroupPolicy: ReadWriteOnceWithFSType
storage: block
defaultFsType: ext4
worldWritable: false
