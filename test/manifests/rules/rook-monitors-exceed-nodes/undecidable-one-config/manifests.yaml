# unchecked: not compared with the nodes
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /var/lib/rook
  mon: { count: 3 }
  storage: { useAllNodes: true, useAllDevices: true }
