id: synology
title: Synology
provisioners: [csi.san.synology.com]
dynamic: true
attaches: true
scope: network
fsGroupPolicy: ReadWriteOnceWithFSType
storage: block
defaultFsType: ext4
worldWritable: false
classNames: [synology-iscsi-storage]
variants:
  - when: { parameters: { protocol: smb } }
    storage: smb
  - when: { parameters: { protocol: nfs } }
    storage: nfs
