id: linstor
title: LINSTOR / Piraeus
provisioners:
  - linstor.csi.linbit.com
dynamic: true
attaches: true
