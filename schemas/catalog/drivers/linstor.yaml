id: linstor
title: LINSTOR / Piraeus
provisioners: [linstor.csi.linbit.com]
dynamic: true
attaches: true
fsGroupPolicy: ReadWriteOnceWithFSType
storage: block
defaultFsType: ext4
worldWritable: false
variants:
  - when: { accessModes: [ReadWriteMany], volumeMode: Filesystem }
    storage: nfs
