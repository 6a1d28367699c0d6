id: local-static
title: Static local volumes
provisioners: [kubernetes.io/no-provisioner]
csi: false
dynamic: false
attaches: false
scope: node
versions: source of 2026-08-08
sources:
  - kubernetes-sigs/sig-storage-local-static-provisioner@6cbe253c:helm/provisioner/templates/storageclass.yaml
  - kubernetes-sigs/sig-storage-local-static-provisioner@6cbe253c:README.md
  - kubernetes-sigs/sig-storage-local-static-provisioner@6cbe253c:pkg/common/common.go
  - kubernetes-sigs/sig-storage-local-static-provisioner@6cbe253c:pkg/discovery/discovery.go
  - kubernetes-sigs/sig-storage-local-static-provisioner@6cbe253c:docs/getting-started.md
  - kubernetes-sigs/sig-storage-local-static-provisioner@6cbe253c:helm/provisioner/values.yaml
