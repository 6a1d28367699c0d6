id: local-path
title: Rancher local-path
provisioners:
  - rancher.io/local-path
dynamic: true
attaches: false
scope: node
classNames:
  - local-path
