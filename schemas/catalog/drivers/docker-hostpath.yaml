id: docker-hostpath
title: Docker Desktop hostpath
provisioners: [docker.io/hostpath]
csi: false
volumeSource: hostPath
dynamic: true
attaches: false
scope: node
storage: directory
onlyOn: [docker-desktop]
versions: the kubeadm engine
sources:
  - kubectl get storageclass listings in public repositories
