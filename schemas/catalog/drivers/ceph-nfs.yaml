id: ceph-nfs
title: Ceph NFS
provisioners: [nfs.csi.ceph.com, rook-ceph.nfs.csi.ceph.com, "*.nfs.csi.ceph.com"]
dynamic: true
scope: network
fsGroupPolicy: File
storage: nfs
attaches: true
classNames: [rook-nfs]
