machine:
  kubelet:
    extraMounts:
      - { destination: /var/lib/other, type: bind, source: /var/lib/other, options: [rbind, rshared, rw] }
