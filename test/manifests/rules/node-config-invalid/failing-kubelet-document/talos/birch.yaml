version: v1alpha1
machine:
  type: worker
  network: { hostname: birch }
  install: { image: "ghcr.io/siderolabs/installer:v1.14.0" }
  kubelet:
    extraMounts: # expect: error node-config-invalid
      - { destination: /var/lib/data, type: bind, source: /var/lib/data, options: [rbind, rshared, rw] }
---
apiVersion: v1alpha1
kind: KubeletConfig
config: { maxPods: 150 }
