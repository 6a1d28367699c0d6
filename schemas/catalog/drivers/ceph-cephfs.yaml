id: ceph-cephfs
title: CephFS
provisioners: [cephfs.csi.ceph.com, rook-ceph.cephfs.csi.ceph.com, "*.cephfs.csi.ceph.com"]
dynamic: true
scope: network
classNames: [ceph-filesystem, rook-cephfs, csi-cephfs-sc]
fsGroupPolicy: File
storage: cephfs
attaches: true
worldWritable: false
