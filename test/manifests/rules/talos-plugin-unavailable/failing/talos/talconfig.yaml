clusterName: grove
talosVersion: v1.14.0
nodes:
  - { hostname: alder, ipAddress: 192.0.2.1, controlPlane: true }
  - hostname: birch
    ipAddress: 192.0.2.2
  - hostname: cedar
    ipAddress: 192.0.2.3
worker:
  schematic:
    customization:
      systemExtensions:
        officialExtensions: [siderolabs/iscsi-tools]
patches:
  - |
    apiVersion: v1alpha1
    kind: SecurityProfileConfig
    workloadIsolation: true
