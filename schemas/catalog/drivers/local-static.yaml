id: local-static
title: Static local volumes
provisioners: [kubernetes.io/no-provisioner]
dynamic: false
attaches: false
scope: node
csi: false
