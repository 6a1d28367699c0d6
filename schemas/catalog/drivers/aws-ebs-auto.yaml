id: aws-ebs-auto
title: EKS Auto Mode block storage
provisioners: [ebs.csi.eks.amazonaws.com]
dynamic: true
storage: block
defaultFsType: ext4
worldWritable: false
attaches: true
scope: zone
classNames: [auto-ebs-sc]
