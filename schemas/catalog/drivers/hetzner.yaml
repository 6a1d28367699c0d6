id: hetzner
title: Hetzner Cloud Volumes
provisioners: [csi.hetzner.cloud]
classNames: [hcloud-volumes]
dynamic: true
attaches: true
scope: zone
storage: block
defaultFsType: ext4
fsGroupPolicy: File
worldWritable: false
snapshots: false
clones: false
cloud: hetzner
refusals:
  - fault: access-mode
    when: { accessModes: [ReadOnlyMany, ReadWriteMany] }
    because: serves one node at a time and refuses {accessMode}
    message: capability at index 0 is not supported
nodePlugin:
  charts:
    - { chart: hcloud-csi, keys: [node.kubeletDir] }
versions: source of 2026-08-21
sources:
  - hetznercloud/csi-driver@53ead0b:internal/driver/driver.go
  - hetznercloud/csi-driver@53ead0b:internal/driver/controller.go
  - hetznercloud/csi-driver@53ead0b:internal/driver/helper.go
  - hetznercloud/csi-driver@53ead0b:chart/templates/core/csidriver.yaml
  - hetznercloud/csi-driver@53ead0b:chart/values.yaml
