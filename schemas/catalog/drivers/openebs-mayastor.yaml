id: openebs-mayastor
title: OpenEBS Replicated PV Mayastor
provisioners: [io.openebs.csi-mayastor]
dynamic: true
attaches: true
scope: network
storage: block
defaultFsType: ext4
worldWritable: false
classNames: [openebs-single-replica, mayastor-single-replica]
