id: nfs-subdir
title: nfs-subdir-external-provisioner
provisioners: [k8s-sigs.io/nfs-subdir-external-provisioner, cluster.local/*nfs-subdir-external-provisioner]
dynamic: true
attaches: false
scope: network
classNames: [nfs-client]
csi: false
storage: nfs
volumeSource: nfs
worldWritable: true
