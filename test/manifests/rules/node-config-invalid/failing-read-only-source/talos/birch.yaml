version: v1alpha1
machine:
  type: worker
  network: { hostname: birch }
  install: { image: "ghcr.io/siderolabs/installer:v1.11.5" }
  kubelet:
    extraMounts:
      - { destination: /mnt/data, type: bind, source: /mnt/data, options: [rbind, rshared, rw] } # expect: warning node-config-invalid
