id: digitalocean
title: DigitalOcean Block Storage
provisioners: [dobs.csi.digitalocean.com]
classNames: [do-block-storage, do-block-storage-retain, do-block-storage-xfs, do-block-storage-xfs-retain]
dynamic: true
attaches: true
scope: region
storage: block
defaultFsType: ext4
fsGroupPolicy: ReadWriteOnceWithFSType
worldWritable: false
snapshots: true
clones: false
cloud: digitalocean
refusals:
  - fault: access-mode
    when: { accessModes: [ReadOnlyMany, ReadWriteMany] }
    because: serves one node at a time and refuses {accessMode}
    message: "volume capabilities cannot be satisified: unsupported access mode {mode}"
  - fault: size
    when: { sizeAbove: 16Ti }
    because: makes no volume over 16Ti
    message: required ({size}) can not exceed maximum supported volume size (16Ti)
    help: Ask for at most 16Ti.
nodePlugin: {}
versions: source of 2026-01-19
sources:
  - digitalocean/csi-digitalocean@0711283d:deploy/kubernetes/releases/csi-digitalocean-dev/driver.yaml
  - digitalocean/csi-digitalocean@0711283d:driver/controller.go
