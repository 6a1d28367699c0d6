id: proxmox
title: Proxmox CSI
provisioners: [csi.proxmox.sinextra.dev]
dynamic: true
attaches: true
scope: zone
storage: block
defaultFsType: ext4
fsGroupPolicy: ReadWriteOnceWithFSType
worldWritable: false
clones: true
refusals:
  - fault: access-mode
    when: { accessModes: [ReadOnlyMany, ReadWriteMany] }
    because: serves one node at a time and refuses {accessMode}
    message: VolumeCapability not supported
    atMount: true
  - fault: missing-parameter
    when: { parameters: { storage: "" } }
    because: needs the parameter storage
    message: parameter storage must be provided
nodePlugin:
  charts:
    - { chart: proxmox-csi-plugin, keys: [node.kubeletDir] }
versions: source of 2026-06-25
sources:
  - sergelogvinov/proxmox-csi-plugin@a7c58ec:pkg/csi/driver.go
  - sergelogvinov/proxmox-csi-plugin@a7c58ec:pkg/csi/controller.go
  - sergelogvinov/proxmox-csi-plugin@a7c58ec:pkg/csi/node.go
  - sergelogvinov/proxmox-csi-plugin@a7c58ec:charts/proxmox-csi-plugin/templates/csidriver.yaml
  - sergelogvinov/proxmox-csi-plugin@a7c58ec:docs/volumesnapshot.md
  - sergelogvinov/proxmox-csi-plugin@a7c58ec:pkg/csi/parameters.go
  - sergelogvinov/proxmox-csi-plugin@a7c58ec:charts/proxmox-csi-plugin/values.yaml
