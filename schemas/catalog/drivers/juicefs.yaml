id: juicefs
title: JuiceFS
provisioners:
  - csi.juicefs.com
dynamic: true
attaches: false
scope: network
