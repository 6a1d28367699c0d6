id: rook-bucket
title: Rook object buckets
provisioners: [rook-ceph.ceph.rook.io/bucket, "*.ceph.rook.io/bucket"]
classNames: [ceph-bucket, rook-ceph-bucket]
csi: false
dynamic: false
attaches: false
versions: source of 2026-08-21
sources:
  - rook/rook@d0c3b9ce6:deploy/charts/rook-ceph-cluster/templates/cephobjectstore.yaml
