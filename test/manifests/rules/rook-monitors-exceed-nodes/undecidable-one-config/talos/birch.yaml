version: v1alpha1
machine:
  type: worker
  network: { hostname: birch }
  install: { image: "ghcr.io/siderolabs/installer:v1.11.5" }
