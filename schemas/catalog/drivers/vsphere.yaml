id: vsphere
title: vSphere (vanilla clusters)
provisioners:
  - csi.vsphere.vmware.com
dynamic: true
attaches: true
