id: aws-ebs-auto
title: EKS Auto Mode block storage
provisioners: [ebs.csi.eks.amazonaws.com]
classNames: [auto-ebs-sc]
dynamic: true
attaches: true
scope: zone
storage: block
defaultFsType: ext4
worldWritable: false
cloud: aws
onlyOn: [eks, eks-auto]
refusals:
  - fault: access-mode
    when: { accessModes: [ReadOnlyMany, ReadWriteMany], volumeMode: Filesystem }
    because: serves one node at a time and refuses {accessMode}
    unconfirmed: true
versions: manual of 2024-12-18
sources:
  - awsdocs/amazon-eks-user-guide@4d52b4d0:latest/ug/automode/create-storage-class.adoc
  - awsdocs/amazon-eks-user-guide@4d52b4d0:latest/ug/automode/migrate-auto.adoc
