machine:
  kubelet:
    extraMounts:
      - { destination: /var/lib/data, type: bind, source: /var/lib/data, options: [rbind, rshared, rw] }
