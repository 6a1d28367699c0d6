id: longhorn
title: Longhorn
provisioners:
  - driver.longhorn.io
dynamic: true
attaches: true
scope: network
classNames:
  - longhorn
