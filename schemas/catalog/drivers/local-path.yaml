id: local-path
title: Rancher local-path
provisioners: [rancher.io/local-path, cluster.local/*local-path-provisioner]
dynamic: true
attaches: false
scope: node
classNames: [local-path]
csi: false
storage: directory
volumeSource: hostPath
worldWritable: true
