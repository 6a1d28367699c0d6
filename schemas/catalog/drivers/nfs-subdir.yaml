id: nfs-subdir
title: nfs-subdir-external-provisioner
provisioners:
  - k8s-sigs.io/nfs-subdir-external-provisioner
dynamic: true
attaches: false
scope: network
classNames:
  - nfs-client
