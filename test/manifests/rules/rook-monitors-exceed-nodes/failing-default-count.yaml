# kvlint: . --complete
apiVersion: v1
kind: Node
metadata: { name: birch, labels: { kubernetes.io/hostname: birch } }
---
apiVersion: v1
kind: Node
metadata: { name: cedar, labels: { kubernetes.io/hostname: cedar } }
---
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /var/lib/rook
  mon: { allowMultiplePerNode: false } # expect: error rook-monitors-exceed-nodes
  storage: { useAllNodes: true, useAllDevices: true }
