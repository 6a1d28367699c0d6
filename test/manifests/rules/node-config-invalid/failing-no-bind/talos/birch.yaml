version: v1alpha1
machine:
  type: worker
  network: { hostname: birch }
  install: { image: "ghcr.io/siderolabs/installer:v1.11.5" }
  kubelet:
    extraMounts:
      - { destination: /var/lib/data, type: bind, source: /var/lib/data, options: [rshared, rw] } # expect: warning node-config-invalid
