id: vsphere
title: vSphere (vanilla clusters)
provisioners: [csi.vsphere.vmware.com, kubernetes.io/vsphere-volume]
dynamic: true
attaches: true
fsGroupPolicy: ReadWriteOnceWithFSType
storage: block
defaultFsType: ext4
worldWritable: false
variants:
  - when: { accessModes: [ReadOnlyMany, ReadWriteMany] }
    storage: nfs
