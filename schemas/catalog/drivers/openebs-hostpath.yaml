id: openebs-hostpath
title: OpenEBS Local PV Hostpath
provisioners: [openebs.io/local]
dynamic: true
attaches: false
scope: node
classNames: [openebs-hostpath]
csi: false
storage: directory
volumeSource: local
worldWritable: true
