id: minikube-hostpath
title: minikube hostpath
provisioners: [k8s.io/minikube-hostpath]
csi: false
volumeSource: hostPath
dynamic: true
attaches: false
scope: node
storage: directory
worldWritable: true
snapshots: false
clones: false
onlyOn: [minikube]
refusals:
  - fault: volume-mode
    when: { volumeMode: Block }
    because: makes no raw block devices
    message: "{provisioner} does not support block volume provisioning"
versions: source of 2026-08-23
sources:
  - kubernetes/minikube@eb25dbc703:pkg/storage/storage_provisioner.go
  - kubernetes-sigs/sig-storage-lib-external-provisioner@7b865eb:controller/controller.go
