apiVersion: v1
kind: Node
metadata: { name: alder, labels: { kubernetes.io/hostname: alder } }
---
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
  mon: { count: 1 }
  storage: { nodes: [{ name: alder }, { name: birch }, { name: ceder }] }
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: { name: replicapool, namespace: rook-ceph }
spec:
  replicated: { size: 3 } # expect: warning rook-pool-exceeds-hosts
