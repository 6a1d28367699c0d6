id: topolvm
title: TopoLVM
provisioners: [topolvm.io, topolvm.cybozu.com]
dynamic: true
attaches: false
scope: node
fsGroupPolicy: ReadWriteOnceWithFSType
storage: block
defaultFsType: ext4
worldWritable: false
classNames: [topolvm-provisioner]
