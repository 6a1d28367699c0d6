id: synology
title: Synology
provisioners: [csi.san.synology.com]
classNames: [synology-iscsi-storage]
dynamic: true
attaches: true
scope: network
storage: block
defaultFsType: ext4
fsGroupPolicy: ReadWriteOnceWithFSType
worldWritable: false
variants:
  - when: { parameters: { protocol: smb } }
    storage: smb
  - when: { parameters: { protocol: nfs } }
    storage: nfs
snapshots: true
clones: true
refusals:
  - fault: access-mode
    when: { accessModes: [ReadOnlyMany] }
    because: does not offer ReadOnlyMany
    message: Invalid volume capability access mode
  - fault: size
    when: { sizeBelow: 1Gi }
    because: makes no volume under 1Gi
    message: "Invalid input: required bytes is smaller than 1G"
    help: Ask for at least 1Gi.
  - fault: invalid-parameter
    when: { parameters: { protocol: { not: (iscsi|smb|nfs)? } } }
    because: takes iscsi, smb or nfs for {key}, not {value}
    message: Unsupported volume protocol
    unless: its release has gained that protocol
  - fault: second-node
    when: { accessModes: [ReadWriteMany], volumeMode: Filesystem, parameters: { protocol: (iscsi)? } }
    because: puts an ordinary filesystem on the LUN, which two nodes would corrupt
nodePlugin:
  charts:
    - { chart: synology-csi, keys: [node.kubeletPath] }
versions: source of 2026-01-28
sources:
  - SynologyOpenSource/synology-csi@2807900:pkg/driver/driver.go
  - SynologyOpenSource/synology-csi@2807900:pkg/driver/controllerserver.go
  - SynologyOpenSource/synology-csi@2807900:deploy/helm/templates/csidriver.yaml
  - SynologyOpenSource/synology-csi@2807900:deploy/helm/values.yaml
