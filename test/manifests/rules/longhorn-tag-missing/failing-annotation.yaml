apiVersion: v1
kind: Node
metadata: { name: birch, labels: { kubernetes.io/hostname: birch }, annotations: { node.longhorn.io/default-node-tags: '["storage"]' } }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: replicated }
provisioner: driver.longhorn.io
parameters: { nodeSelector: "storage,fast" } # expect: warning longhorn-tag-missing
