- source: awsElasticBlockStore
  provisioner: kubernetes.io/aws-ebs
  migratedTo: ebs.csi.aws.com
  from: "1.23"
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - kubernetes/csi-translation-lib@83cf1e3:plugins/aws_ebs.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
- source: gcePersistentDisk
  provisioner: kubernetes.io/gce-pd
  migratedTo: pd.csi.storage.gke.io
  from: "1.23"
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - kubernetes/csi-translation-lib@83cf1e3:plugins/gce_pd.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
- source: azureDisk
  provisioner: kubernetes.io/azure-disk
  migratedTo: disk.csi.azure.com
  from: "1.23"
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - kubernetes/csi-translation-lib@83cf1e3:plugins/azure_disk.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
- source: azureFile
  provisioner: kubernetes.io/azure-file
  migratedTo: file.csi.azure.com
  from: "1.24"
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - kubernetes/csi-translation-lib@83cf1e3:plugins/azure_file.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
- source: cinder
  provisioner: kubernetes.io/cinder
  migratedTo: cinder.csi.openstack.org
  from: "1.21"
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - kubernetes/csi-translation-lib@83cf1e3:plugins/openstack_cinder.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
- source: vsphereVolume
  provisioner: kubernetes.io/vsphere-volume
  migratedTo: csi.vsphere.vmware.com
  from: "1.25"
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - kubernetes/csi-translation-lib@83cf1e3:plugins/vsphere_volume.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
- source: portworxVolume
  provisioner: kubernetes.io/portworx-volume
  migratedTo: pxd.portworx.com
  from: "1.31"
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - kubernetes/csi-translation-lib@83cf1e3:plugins/portworx.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
- source: rbd
  provisioner: kubernetes.io/rbd
  from: "1.31"
  instead: the Ceph CSI driver rbd.csi.ceph.com
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    - kubernetes/examples@279e8e4f:_archived/persistent-volume-provisioning/README.md
- source: glusterfs
  provisioner: kubernetes.io/glusterfs
  from: "1.26"
  instead: an NFS export or a CSI driver
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    - kubernetes/examples@279e8e4f:_archived/persistent-volume-provisioning/README.md
- source: quobyte
  provisioner: kubernetes.io/quobyte
  from: "1.25"
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    - kubernetes/examples@279e8e4f:_archived/persistent-volume-provisioning/README.md
- source: storageos
  provisioner: kubernetes.io/storageos
  from: "1.25"
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    - kubernetes/examples@279e8e4f:_archived/persistent-volume-provisioning/README.md
- source: scaleIO
  provisioner: kubernetes.io/scaleio
  from: "1.21"
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
    - kubernetes/examples@279e8e4f:_archived/volumes/scaleio/sc.yaml
- source: cephfs
  from: "1.31"
  instead: the Ceph CSI driver cephfs.csi.ceph.com
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
- source: flocker
  from: "1.25"
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
- source: photonPersistentDisk
  from: "1.15"
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - https://kubernetes.io/docs/concepts/storage/persistent-volumes/
- source: gitRepo
  from: "1.33"
  gatedUntil: "1.36"
  instead: an init container that clones into an emptyDir
  sources:
    - kubernetes/api@10b39a39b:core/v1/types.go
    - https://github.com/kubernetes/enhancements/issues/5040
