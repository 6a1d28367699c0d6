# kvlint: . --platform talos
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /srv/rook # expect: error host-path-read-only
  mon: { count: 3 }
  storage: { useAllNodes: true, useAllDevices: true }
