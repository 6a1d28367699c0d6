id: gce-pd
title: GCE Persistent Disk and Hyperdisk
provisioners: [pd.csi.storage.gke.io, kubernetes.io/gce-pd]
dynamic: true
attaches: true
scope: zone
fsGroupPolicy: ReadWriteOnceWithFSType
storage: block
defaultFsType: ext4
worldWritable: false
classNames: [standard-rwo, premium-rwo, dynamic-rwo]
