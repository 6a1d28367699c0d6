nodes:
  - { address: alder, role: [controlplane, etcd] }
  - { address: 192.0.2.2, hostname_override: Birch, role: [worker] }
services:
  kubelet:
    extra_binds: ["/mnt:/mnt:ro"]
