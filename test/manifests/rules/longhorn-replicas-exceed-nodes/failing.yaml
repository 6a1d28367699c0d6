apiVersion: v1
kind: Node
metadata: { name: birch, labels: { kubernetes.io/hostname: birch } }
---
apiVersion: v1
kind: Node
metadata: { name: cedar, labels: { kubernetes.io/hostname: cedar } }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: replicated }
provisioner: driver.longhorn.io
parameters: { numberOfReplicas: "3" } # expect: warning longhorn-replicas-exceed-nodes
