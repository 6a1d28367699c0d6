version: v1alpha1
machine:
  type: worker
  network: { hostname: birch }
  install: { image: "ghcr.io/siderolabs/installer:v1.11.5" }
  kubelet:
    extraMounts:
      - { destination: /opt/local-path-provisioner, type: bind, source: /opt/local-path-provisioner, options: [rbind, rshared, rw] }
