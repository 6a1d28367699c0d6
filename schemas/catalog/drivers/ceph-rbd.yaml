id: ceph-rbd
title: Ceph RBD
provisioners: [rbd.csi.ceph.com, rook-ceph.rbd.csi.ceph.com, "*.rbd.csi.ceph.com"]
dynamic: true
attaches: true
scope: network
classNames: [ceph-block, rook-ceph-block, csi-rbd-sc, ceph-rbd]
fsGroupPolicy: File
storage: block
defaultFsType: ext4
worldWritable: false
