id: synology
title: Synology
provisioners:
  - csi.san.synology.com
dynamic: true
attaches: true
scope: network
