apiVersion: v1
kind: Node
metadata: { name: birch, labels: { kubernetes.io/hostname: birch } }
---
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /var/lib/rook
  mon: { count: 3, allowMultiplePerNode: true }
  storage: { useAllNodes: true, useAllDevices: true }
