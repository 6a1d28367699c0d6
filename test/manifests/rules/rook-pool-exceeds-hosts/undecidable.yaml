# unchecked: not compared with the nodes
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /var/lib/rook
  mon: { count: 1 }
  storage: { useAllNodes: true, useAllDevices: true }
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: { name: replicapool, namespace: rook-ceph }
spec:
  replicated: { size: 3 }
