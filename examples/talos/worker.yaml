version: v1alpha1
machine:
  type: worker
  install:
    image: ghcr.io/siderolabs/installer:v1.10.4
  kubelet:
    image: ghcr.io/siderolabs/kubelet:v1.33.2
