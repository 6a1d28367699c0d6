id: aws-ebs
title: AWS EBS
provisioners:
  - ebs.csi.aws.com
dynamic: true
attaches: true
scope: zone
