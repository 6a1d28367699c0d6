nodes:
  - { address: alder, role: [controlplane, etcd] }
  - { address: 192.0.2.2, hostname_override: Birch, role: [worker] }
services:
  kubelet:
    extraBinds: ["/mnt:/mnt"] # expect: warning node-config-invalid
