id: aws-ebs-auto
title: EKS Auto Mode block storage
provisioners:
  - ebs.csi.eks.amazonaws.com
dynamic: true
