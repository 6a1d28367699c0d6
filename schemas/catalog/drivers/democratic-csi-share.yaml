id: democratic-csi-share
title: democratic-csi (NFS, SMB)
provisioners: []
namedBy:
  - { chart: democratic-csi, key: csiDriver.name, where: { driver.config.driver: .*-(nfs|smb)|(nfs|smb)-client } }
dynamic: true
attaches: true
scope: network
storage: nfs
fsGroupPolicy: ReadWriteOnceWithFSType
variants:
  - when: { fsType: cifs }
    storage: smb
snapshots: true
clones: true
refusals:
  - fault: volume-mode
    when: { volumeMode: Block }
    because: makes no raw block devices
    message: invalid access_type block
nodePlugin:
  charts:
    - { chart: democratic-csi, keys: [node.kubeletHostPath] }
versions: source of 2025-10-31
sources:
  - democratic-csi/charts@79a3c02:stable/democratic-csi/values.yaml
  - democratic-csi/charts@79a3c02:stable/democratic-csi/examples/freenas-nfs.yaml
  - democratic-csi/democratic-csi@8a4a28a:src/driver/factory.js
  - democratic-csi/democratic-csi@8a4a28a:src/driver/controller-zfs/index.js
  - democratic-csi/democratic-csi@8a4a28a:src/driver/controller-client-common/index.js
  - democratic-csi/democratic-csi@8a4a28a:src/driver/freenas/api.js
  - democratic-csi/democratic-csi@8a4a28a:src/driver/controller-synology/index.js
  - democratic-csi/charts@79a3c02:stable/democratic-csi/templates/driver.yaml
