version: v1alpha1
machine:
  type: worker
  network: { hostname: birch }
  install: { image: "ghcr.io/siderolabs/installer:v1.11.5" }
---
apiVersion: v1alpha1
kind: UserVolumeConfig
name: data
provisioning:
  diskSelector: { match: "!system_disk" }
  minSize: 10GiB
