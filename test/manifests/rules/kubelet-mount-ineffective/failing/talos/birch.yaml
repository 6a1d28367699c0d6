version: v1alpha1
machine:
  type: worker
  network: { hostname: birch }
  install: { image: "ghcr.io/siderolabs/installer:v1.11.5" }
  disks:
    - { device: /dev/sdb, partitions: [{ mountpoint: /var/disks/data }] }
  kubelet:
    extraMounts:
      - { destination: /var/disks, type: bind, source: /var/disks, options: [bind, rshared, rw] }
