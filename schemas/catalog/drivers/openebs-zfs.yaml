id: openebs-zfs
title: OpenEBS Local PV ZFS
provisioners:
  - zfs.csi.openebs.io
dynamic: true
attaches: false
scope: node
