id: csi-smb
title: csi-driver-smb
provisioners: [smb.csi.k8s.io]
namedBy:
  - { chart: csi-driver-smb, key: driver.name }
dynamic: true
attaches: false
scope: network
storage: smb
fsGroupPolicy: Driver
prefilled: true
snapshots: false
clones: true
parameters:
  known: [source, subdir, ondelete]
  ignoreCase: true
  unknownKey: invalid parameter {key} in storage class
refusals:
  - fault: volume-mode
    when: { volumeMode: Block }
    because: makes no raw block devices
    message: block volume capability not supported
  - fault: missing-parameter
    when: { parameters: { source: "" } }
    because: needs the parameter source
    message: source is a required parameter
nodePlugin:
  charts:
    - { chart: csi-driver-smb, keys: [linux.kubelet] }
versions: source of 2026-08-07
sources:
  - kubernetes-csi/csi-driver-smb@95c696805:charts/latest/csi-driver-smb/values.yaml
  - kubernetes-csi/csi-driver-smb@95c696805:pkg/smb/controllerserver.go
  - kubernetes-csi/csi-driver-smb@95c696805:charts/latest/csi-driver-smb/templates/csi-smb-driver.yaml
  - kubernetes-csi/csi-driver-smb@95c696805:pkg/smb/smb.go
