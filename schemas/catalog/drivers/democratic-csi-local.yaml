id: democratic-csi-local
title: democratic-csi (node-local)
provisioners: []
namedBy:
  - { chart: democratic-csi, key: csiDriver.name, where: { driver.config.driver: local-hostpath|zfs-local-.* } }
dynamic: true
attaches: true
scope: node
storage: directory
fsGroupPolicy: ReadWriteOnceWithFSType
nodePlugin:
  charts:
    - { chart: democratic-csi, keys: [node.kubeletHostPath] }
versions: source of 2025-10-31
sources:
  - democratic-csi/charts@79a3c02:stable/democratic-csi/values.yaml
  - democratic-csi/charts@79a3c02:stable/democratic-csi/examples/freenas-nfs.yaml
  - democratic-csi/democratic-csi@8a4a28a:src/driver/factory.js
  - democratic-csi/democratic-csi@8a4a28a:src/driver/controller-zfs-local/index.js
  - democratic-csi/democratic-csi@8a4a28a:src/driver/controller-local-hostpath/index.js
  - democratic-csi/democratic-csi@8a4a28a:src/driver/controller-client-common/index.js
  - democratic-csi/democratic-csi@8a4a28a:src/driver/controller-zfs/index.js
  - democratic-csi/charts@79a3c02:stable/democratic-csi/templates/driver.yaml
