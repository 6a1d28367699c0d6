id: openebs-zfs
title: OpenEBS Local PV ZFS
provisioners: [zfs.csi.openebs.io]
dynamic: true
attaches: false
scope: node
fsGroupPolicy: ReadWriteOnceWithFSType
storage: block
defaultFsType: ext4
worldWritable: false
variants:
  - when: { fsType: zfs }
    storage: directory
