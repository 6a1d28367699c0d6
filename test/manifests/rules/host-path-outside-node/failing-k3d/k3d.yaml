apiVersion: k3d.io/v1alpha5
kind: Simple
volumes:
  - volume: /home/me/data:/data
