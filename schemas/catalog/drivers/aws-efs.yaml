id: aws-efs
title: AWS EFS
provisioners: [efs.csi.aws.com]
dynamic: true
attaches: false
scope: network
fsGroupPolicy: ReadWriteOnceWithFSType
storage: nfs
classNames: [efs-sc]
