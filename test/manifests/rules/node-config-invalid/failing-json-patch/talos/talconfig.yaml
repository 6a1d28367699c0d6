clusterName: grove
talosVersion: v1.12.6
nodes:
  - { hostname: alder, ipAddress: 192.0.2.1, controlPlane: true }
  - hostname: birch
    ipAddress: 192.0.2.2
  - hostname: cedar
    ipAddress: 192.0.2.3
patches:
  - |
    - op: add
      path: /machine/kubelet/extraMounts # expect: warning node-config-invalid
      value: [{ destination: /var/lib/data, type: bind, source: /var/lib/data, options: [bind] }]
