id: democratic-csi-share
title: "democratic-csi: NFS and SMB"
provisioners: []
dynamic: true
attaches: true
scope: network
fsGroupPolicy: ReadWriteOnceWithFSType
storage: nfs
variants:
  - when: { fsType: cifs }
    storage: smb
