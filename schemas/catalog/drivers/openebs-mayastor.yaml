id: openebs-mayastor
title: OpenEBS Replicated PV Mayastor
provisioners:
  - io.openebs.csi-mayastor
dynamic: true
attaches: true
scope: network
