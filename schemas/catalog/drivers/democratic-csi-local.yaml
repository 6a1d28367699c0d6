id: democratic-csi-local
title: "democratic-csi: node-local"
provisioners: []
dynamic: true
attaches: true
scope: node
fsGroupPolicy: ReadWriteOnceWithFSType
storage: directory
