# Charts that sound like storage, and create no class.
names:
  - ceph-csi-drivers
  - aws-mountpoint-s3-csi-driver
  - azuredisk-csi-driver
  - blob-csi-driver
  - lvm-localpv
  - zfs-localpv
source:
  - rook/rook@d0c3b9ce6:deploy/charts
  - awslabs/mountpoint-s3-csi-driver@57c6bed:charts/aws-mountpoint-s3-csi-driver/values.yaml
  - kubernetes-sigs/azuredisk-csi-driver@d983d613b:charts/latest/azuredisk-csi-driver/values.yaml
  - kubernetes-sigs/blob-csi-driver@0744a60b3:charts/latest/blob-csi-driver/values.yaml
  - openebs/lvm-localpv@f3276f4:deploy/helm/charts/values.yaml
  - openebs/zfs-localpv@d52f9a9:deploy/helm/charts/values.yaml
mayCreate:
  - { kinds: [VolumeSnapshotClass] }
