id: digitalocean
title: DigitalOcean Block Storage
provisioners: [dobs.csi.digitalocean.com]
dynamic: true
attaches: true
scope: region
fsGroupPolicy: ReadWriteOnceWithFSType
storage: block
defaultFsType: ext4
worldWritable: false
classNames: [do-block-storage, do-block-storage-retain, do-block-storage-xfs, do-block-storage-xfs-retain]
