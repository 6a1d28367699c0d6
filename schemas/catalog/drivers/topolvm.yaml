id: topolvm
title: TopoLVM
provisioners:
  - topolvm.io
  - topolvm.cybozu.com
dynamic: true
attaches: false
scope: node
