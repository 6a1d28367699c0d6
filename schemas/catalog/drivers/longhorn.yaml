id: longhorn
title: Longhorn
provisioners: [driver.longhorn.io]
dynamic: true
attaches: true
scope: network
classNames: [longhorn, longhorn-static]
fsGroupPolicy: ReadWriteOnceWithFSType
storage: block
defaultFsType: ext4
worldWritable: false
variants:
  - when: { accessModes: [ReadWriteMany], parameters: { migratable: { not: "true" } } }
    storage: nfs
    worldWritable: true
