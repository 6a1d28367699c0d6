clusterName: grove
talosVersion: v1.14.0
nodes:
  - { hostname: alder, ipAddress: 192.0.2.1, controlPlane: true }
  - hostname: birch
    ipAddress: 192.0.2.2
  - hostname: cedar
    ipAddress: 192.0.2.3
patches:
  - |
    apiVersion: v1alpha1
    kind: KubeletConfig
    $$patch: delete
    ---
    machine:
      kubelet:
        extraMounts:
          - { destination: /var/lib/data, type: bind, source: /var/lib/data, options: [rbind, rshared, rw] }
