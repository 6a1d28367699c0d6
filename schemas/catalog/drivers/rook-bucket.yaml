id: rook-bucket
title: Rook object buckets (not for volumes)
provisioners: [rook-ceph.ceph.rook.io/bucket, "*.ceph.rook.io/bucket"]
dynamic: false
attaches: false
csi: false
classNames: [ceph-bucket, rook-ceph-bucket]
