clusterName: grove
talosVersion: v1.11.5
nodes:
  - { hostname: alder, ipAddress: 192.0.2.1, controlPlane: true }
  - hostname: birch
    ipAddress: 192.0.2.2
  - hostname: cedar
    ipAddress: 192.0.2.3
