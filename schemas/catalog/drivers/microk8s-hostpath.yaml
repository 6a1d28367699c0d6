id: microk8s-hostpath
title: MicroK8s hostpath
provisioners: [microk8s.io/hostpath]
classNames: [microk8s-hostpath]
csi: false
volumeSource: hostPath
dynamic: true
attaches: false
scope: node
storage: directory
worldWritable: true
snapshots: false
clones: false
onlyOn: [microk8s]
refusals:
  - fault: volume-mode
    when: { volumeMode: Block }
    because: makes no raw block devices
    message: "{provisioner} does not support block volume provisioning"
versions: source of 2023-11-30
sources:
  - canonical/microk8s-core-addons@f689811:addons/hostpath-storage/storage.yaml
  - canonical/microk8s-core-addons@f689811:addons/hostpath-storage/enable
  - canonical/hostpath-provisioner@87cd758:hostpath-provisioner.go
  - kubernetes-sigs/sig-storage-lib-external-provisioner@7b865eb:controller/controller.go
