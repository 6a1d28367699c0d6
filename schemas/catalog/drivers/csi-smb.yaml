id: csi-smb
title: csi-driver-smb
provisioners: [smb.csi.k8s.io]
dynamic: true
attaches: false
scope: network
fsGroupPolicy: Driver
storage: smb
