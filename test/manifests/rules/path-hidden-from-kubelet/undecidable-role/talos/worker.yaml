version: v1alpha1
machine:
  type: worker
  install: { image: "ghcr.io/siderolabs/installer:v1.11.5" }
