apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /var/lib/rook
  mon: { count: 3 } # expect: warning rook-monitors-exceed-nodes
  storage: { useAllNodes: true, useAllDevices: true }
