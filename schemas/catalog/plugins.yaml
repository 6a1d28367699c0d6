- source: awsElasticBlockStore
  provisioner: kubernetes.io/aws-ebs
  migratedTo: ebs.csi.aws.com
  from: "1.23"
- source: gcePersistentDisk
  provisioner: kubernetes.io/gce-pd
  migratedTo: pd.csi.storage.gke.io
  from: "1.23"
- source: azureDisk
  provisioner: kubernetes.io/azure-disk
  migratedTo: disk.csi.azure.com
  from: "1.23"
- source: azureFile
  provisioner: kubernetes.io/azure-file
  migratedTo: file.csi.azure.com
  from: "1.24"
- source: cinder
  provisioner: kubernetes.io/cinder
  migratedTo: cinder.csi.openstack.org
  from: "1.21"
- source: vsphereVolume
  provisioner: kubernetes.io/vsphere-volume
  migratedTo: csi.vsphere.vmware.com
  from: "1.25"
- source: portworxVolume
  provisioner: kubernetes.io/portworx-volume
  migratedTo: pxd.portworx.com
  from: "1.31"
- source: rbd
  provisioner: kubernetes.io/rbd
  from: "1.31"
- source: glusterfs
  provisioner: kubernetes.io/glusterfs
  from: "1.26"
- source: quobyte
  provisioner: kubernetes.io/quobyte
  from: "1.25"
- source: storageos
  provisioner: kubernetes.io/storageos
  from: "1.25"
- source: scaleIO
  provisioner: kubernetes.io/scaleio
  from: "1.21"
- source: cephfs
  from: "1.31"
- source: flocker
  from: "1.25"
- source: photonPersistentDisk
  from: "1.15"
- source: gitRepo
  from: "1.33"
