apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /var/lib/rook
  mon: { count: 1 }
  storage: { nodes: [{ name: birch, devices: [{ name: sdb }] }] }
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: { name: replicapool, namespace: rook-ceph }
spec:
  replicated: { size: 3 } # expect: error rook-pool-exceeds-hosts
  failureDomain: osd
