id: aws-mountpoint-s3
title: Mountpoint for Amazon S3
provisioners: [s3.csi.aws.com]
dynamic: false
attaches: false
scope: network
fsGroupPolicy: ReadWriteOnceWithFSType
storage: fuse
