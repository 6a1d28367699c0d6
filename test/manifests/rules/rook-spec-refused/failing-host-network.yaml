apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /var/lib/rook
  mon: { count: 3, allowMultiplePerNode: true } # expect: error rook-spec-refused
  storage: { useAllNodes: true, useAllDevices: true }
  network: { provider: host }
