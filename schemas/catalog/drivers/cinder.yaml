id: cinder
title: OpenStack Cinder
provisioners: [cinder.csi.openstack.org, kubernetes.io/cinder]
dynamic: true
attaches: true
scope: zone
fsGroupPolicy: ReadWriteOnceWithFSType
storage: block
defaultFsType: ext4
worldWritable: false
classNames: [csi-cinder-sc-delete, csi-cinder-sc-retain]
