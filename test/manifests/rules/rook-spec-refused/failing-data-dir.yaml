apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /etc/ceph/data # expect: error rook-spec-refused
  mon: { count: 3 }
  storage: { useAllNodes: true, useAllDevices: true }
