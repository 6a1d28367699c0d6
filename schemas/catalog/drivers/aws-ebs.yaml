id: aws-ebs
title: AWS EBS
provisioners: [ebs.csi.aws.com, kubernetes.io/aws-ebs]
dynamic: true
attaches: true
scope: zone
fsGroupPolicy: File
storage: block
defaultFsType: ext4
worldWritable: false
classNames: [gp2, gp3, ebs-sc, ebs-csi-default-sc]
