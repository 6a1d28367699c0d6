id: csi-nfs
title: csi-driver-nfs
provisioners:
  - nfs.csi.k8s.io
dynamic: true
attaches: false
scope: network
