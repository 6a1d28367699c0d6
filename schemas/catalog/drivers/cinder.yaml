id: cinder
title: OpenStack Cinder
provisioners:
  - cinder.csi.openstack.org
dynamic: true
attaches: true
scope: zone
